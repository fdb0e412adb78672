import type { Timeline } from '../score';
import { mixGain, type PlaybackSettings } from './playback';
import { createSampler, RELEASE_SECONDS, type Sampler } from './sampler';
import { Scheduler } from './scheduler';
import type { Sound } from './sound-bank';

const TICK_MS = 25;
/** Long enough to ride out the drawing of a few systems on a phone. */
const LOOK_AHEAD_SECONDS = 0.3;
/** A hidden tab may get only one timer a second. */
const HIDDEN_LOOK_AHEAD_SECONDS = 1.5;
const START_DELAY_SECONDS = 0.04;
const FADE_SECONDS = 0.015;

/** One stretch of playing through the speakers, from a start until it is stopped. */
export class LiveRun {
  private readonly context: AudioContext;
  private readonly timeline: Timeline;
  private readonly bus: GainNode;
  private readonly sampler: Sampler;
  private readonly limiter: AudioNode;
  private scheduler: Scheduler | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  static async prepare(context: AudioContext, timeline: Timeline, sound: Sound): Promise<LiveRun> {
    // Safari treats Web Audio as a sound effect, which an iPhone's ring switch silences, unless told it is music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession?.type === 'auto') audioSession.type = 'playback';
    const bus = new GainNode(context, { gain: mixGain(timeline) });
    return new LiveRun(context, timeline, bus, await createSampler(bus, sound));
  }

  private constructor(context: AudioContext, timeline: Timeline, bus: GainNode, sampler: Sampler) {
    this.context = context;
    this.timeline = timeline;
    this.bus = bus;
    this.sampler = sampler;
    this.limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 2, ratio: 20, attack: 0.002 });
  }

  start(position: number, { speed, transposition }: PlaybackSettings, onEnd: () => void): void {
    const { context, timeline } = this;
    const anchor = { position, time: context.currentTime + START_DELAY_SECONDS, speed };
    const scheduler = new Scheduler(timeline.notes, this.sampler, anchor, transposition);
    const tick = (): void => {
      const now = context.currentTime;
      scheduler.scheduleUntil(now + (document.hidden ? HIDDEN_LOOK_AHEAD_SECONDS : LOOK_AHEAD_SECONDS), now);
      if (scheduler.positionAt(now - RELEASE_SECONDS) >= timeline.durationSeconds) onEnd();
    };
    this.scheduler = scheduler;
    this.bus.connect(this.limiter).connect(context.destination);
    this.timer = setInterval(tick, TICK_MS);
    tick();
  }

  /** What is leaving the speakers now, which over Bluetooth is well behind the audio clock. */
  position(): number {
    const heardAt = this.context.currentTime - (this.context.outputLatency || 0);
    return Math.min(this.scheduler?.positionAt(heardAt) ?? 0, this.timeline.durationSeconds);
  }

  setSpeed(speed: number): void {
    this.scheduler?.setSpeed(speed, this.context.currentTime);
  }

  dispose(): void {
    clearInterval(this.timer);
    const now = this.context.currentTime;
    this.bus.gain.setTargetAtTime(0, now, FADE_SECONDS);
    // Notes handed over for the near future can be released only after they have started.
    this.scheduler?.releaseAll(now + HIDDEN_LOOK_AHEAD_SECONDS);
    setTimeout(() => this.limiter.disconnect(), 1000 * (HIDDEN_LOOK_AHEAD_SECONDS + 2 * RELEASE_SECONDS));
  }
}
