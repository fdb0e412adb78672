import { type Beat, type BeatPattern, changeBeat, clicksOf, firstBeat, nextBeat } from './beats';
import { type ClickVoice, playClick } from './click';
import { type Ticker, workerTicker } from './ticker';

export interface MetronomeSettings extends BeatPattern {
  voice?: ClickVoice;
  /** From 0 to 1. */
  volume?: number;
}

/** Clicks wait on the audio thread this far ahead, so the page may stall for as long. */
const LOOK_AHEAD_SECONDS = 2;
/** A click that is nearer than this may already be on its way to the speakers. */
const SAFE_SECONDS = 0.08;
/** Longer than any output latency, so that the beat being heard is still known. */
const REMEMBER_SECONDS = 2;
const FADE_SECONDS = 0.005;

/** Clicks from its construction until `dispose()`. */
export class Metronome {
  private readonly context: BaseAudioContext;
  private readonly bus: GainNode;
  private readonly stopTicking: () => void;
  private settings: MetronomeSettings;
  private scheduled: { beat: Beat; sources: AudioBufferSourceNode[] }[] = [];
  private next: Beat;

  constructor(
    destination: AudioNode,
    settings: MetronomeSettings,
    { startTime, ticker = workerTicker }: { startTime?: number; ticker?: Ticker } = {},
  ) {
    this.context = destination.context;
    this.settings = settings;
    this.bus = new GainNode(this.context, { gain: settings.volume ?? 1 });
    this.bus.connect(destination);
    this.stopTicking = ticker(() => this.schedule());
    this.next = firstBeat(settings, startTime ?? this.context.currentTime + SAFE_SECONDS);
    this.schedule();
  }

  /** The coming beat keeps its moment, and the new settings hold from there. */
  update(settings: MetronomeSettings): void {
    const now = this.context.currentTime;
    const from = this.scheduled.findIndex(({ beat }) => beat.time > now + SAFE_SECONDS);
    const dropped = from < 0 ? [] : this.scheduled.splice(from);
    for (const source of dropped.flatMap(({ sources }) => sources)) source.stop();
    this.next = changeBeat(dropped[0]?.beat ?? this.next, this.settings, settings);
    this.settings = settings;
    this.schedule();
    this.bus.gain.setTargetAtTime(settings.volume ?? 1, now, FADE_SECONDS);
  }

  /** The beat that last reached the listener, which over Bluetooth is well behind the audio clock. */
  heardBeat(): Beat | undefined {
    const {
      currentTime,
      baseLatency = 0,
      outputLatency = 0,
    } = this.context as Partial<AudioContext> & BaseAudioContext;
    return this.scheduled.findLast(({ beat }) => beat.time <= currentTime - baseLatency - outputLatency)?.beat;
  }

  dispose(): void {
    this.stopTicking();
    const now = this.context.currentTime;
    this.bus.gain.setTargetAtTime(0, now, FADE_SECONDS);
    for (const source of this.scheduled.flatMap(({ sources }) => sources)) source.stop(now + SAFE_SECONDS);
    this.scheduled = [];
  }

  private schedule(): void {
    const { context, settings } = this;
    const now = context.currentTime;
    for (; this.next.time < now + LOOK_AHEAD_SECONDS; this.next = nextBeat(this.next, settings)) {
      // After a long stall the pulse carries on in its place. Late clicks would come as a burst.
      const sources = clicksOf(this.next, settings)
        .filter(({ time }) => time >= context.currentTime)
        .map(({ time, kind }) => playClick(this.bus, time, kind, settings.voice));
      this.scheduled.push({ beat: this.next, sources });
    }
    while ((this.scheduled[1]?.beat.time ?? now) < now - REMEMBER_SECONDS) this.scheduled.shift();
  }
}
