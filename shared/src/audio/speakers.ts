import { volumeGain } from './playback';

const FADE_SECONDS = 0.015;
/** The limiter makes up some of the gain that it takes, which would bring its loudest peaks to the very top. */
const HEADROOM = 0.75;

/** A way to the speakers with a volume and a limiter, so that no mix can clip. */
export class Speakers {
  readonly input: GainNode;
  private readonly context: AudioContext;
  private readonly output: GainNode;

  constructor(context: AudioContext, volume: number | undefined) {
    this.context = context;
    this.input = new GainNode(context, { gain: volumeGain(volume) });
    this.output = new GainNode(context, { gain: HEADROOM });
    const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 2, ratio: 20, attack: 0.001 });
    this.input.connect(limiter).connect(this.output).connect(context.destination);
  }

  /** The audio time of what is leaving the speakers now, which over Bluetooth is well behind the clock. */
  heardTime(): number {
    return this.context.currentTime - (this.context.outputLatency || 0);
  }

  setVolume(volume: number | undefined): void {
    this.input.gain.setTargetAtTime(volumeGain(volume), this.context.currentTime, FADE_SECONDS);
  }

  /** Fades out at once. Sounds that were started for later need `lingerSeconds` to play out unheard. */
  dispose(lingerSeconds: number): void {
    this.output.gain.setTargetAtTime(0, this.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.output.disconnect(), 1000 * lingerSeconds);
  }
}
