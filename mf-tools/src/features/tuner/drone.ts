export interface DroneSound {
  hz: number;
  hasFifth: boolean;
  gain: number;
}

/** Rich in overtones, so that a player hears it beat against any note, and a phone's speaker can carry a low one. */
const PARTIALS = [0, 1, 0.6, 0.45, 0.3, 0.2, 0.14, 0.08, 0.06];
const PURE_FIFTH = 3 / 2;
const FULL_GAIN = 0.55;
const FIFTH_GAIN = 0.6;
const GLIDE_SECONDS = 0.02;
const FADED_SECONDS = 10 * GLIDE_SECONDS;

/** A held tone, from its construction until `dispose()`. */
export class Drone {
  private readonly bus: GainNode;
  private readonly fifthBus: GainNode;
  private readonly root: OscillatorNode;
  private readonly fifth: OscillatorNode;

  constructor(context: AudioContext, sound: DroneSound) {
    const periodicWave = new PeriodicWave(context, { imag: PARTIALS });
    this.bus = new GainNode(context, { gain: 0 });
    this.fifthBus = new GainNode(context, { gain: 0 });
    this.root = new OscillatorNode(context, { periodicWave, frequency: sound.hz });
    this.fifth = new OscillatorNode(context, { periodicWave, frequency: PURE_FIFTH * sound.hz });
    this.root.connect(this.bus).connect(context.destination);
    this.fifth.connect(this.fifthBus).connect(this.bus);
    this.root.start();
    this.fifth.start();
    this.update(sound);
  }

  update({ hz, hasFifth, gain }: DroneSound): void {
    this.glide(this.root.frequency, hz);
    this.glide(this.fifth.frequency, PURE_FIFTH * hz);
    this.glide(this.fifthBus.gain, hasFifth ? FIFTH_GAIN : 0);
    this.glide(this.bus.gain, FULL_GAIN * gain);
  }

  dispose(): void {
    this.glide(this.bus.gain, 0);
    for (const oscillator of [this.root, this.fifth]) oscillator.stop(this.bus.context.currentTime + FADED_SECONDS);
  }

  private glide(param: AudioParam, value: number): void {
    param.setTargetAtTime(value, this.bus.context.currentTime, GLIDE_SECONDS);
  }
}
