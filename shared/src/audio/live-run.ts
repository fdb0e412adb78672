import type { Timeline } from '../score';
import { Band, type Sounds } from './band';
import { Conductor, type Moment, type Start } from './conductor';
import type { PlaybackSettings } from './playback';
import { RELEASE_SECONDS } from './sampler';
import { Speakers } from './speakers';

export const TICK_MS = 25;
export const START_DELAY_SECONDS = 0.04;
/** Long enough to ride out the drawing of a few systems on a phone. */
const LOOK_AHEAD_SECONDS = 0.3;
/** A hidden tab may get only one timer a second. */
const HIDDEN_LOOK_AHEAD_SECONDS = 1.5;

/** One stretch of playing through the speakers, from a start until it is stopped. */
export class LiveRun {
  private readonly context: AudioContext;
  private readonly timeline: Timeline;
  private readonly speakers: Speakers;
  private readonly band: Band;
  private conductor: Conductor | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  static async prepare(
    context: AudioContext,
    timeline: Timeline,
    settings: PlaybackSettings,
    sounds: Sounds,
  ): Promise<LiveRun> {
    const speakers = new Speakers(context, settings.volume);
    return new LiveRun(context, timeline, speakers, await Band.seat(speakers.input, timeline, settings, sounds));
  }

  private constructor(context: AudioContext, timeline: Timeline, speakers: Speakers, band: Band) {
    this.context = context;
    this.timeline = timeline;
    this.speakers = speakers;
    this.band = band;
  }

  /** `onTick` is called from the first tick on, and says whether the last note has died away. */
  start(start: Omit<Start, 'time'>, settings: PlaybackSettings, onTick: (hasEnded: boolean) => void): void {
    const { context } = this;
    const time = context.currentTime + START_DELAY_SECONDS;
    const conductor = new Conductor(this.timeline, settings, this.band, { ...start, time });
    const schedule = (now: number): void =>
      conductor.scheduleUntil(now + (document.hidden ? HIDDEN_LOOK_AHEAD_SECONDS : LOOK_AHEAD_SECONDS), now);
    this.conductor = conductor;
    this.configure(settings);
    schedule(context.currentTime);
    this.timer = setInterval(() => {
      schedule(context.currentTime);
      onTick(context.currentTime - RELEASE_SECONDS >= conductor.endTime());
    }, TICK_MS);
  }

  /** What is being heard. */
  moment(): Moment | undefined {
    return this.conductor?.momentAt(this.speakers.heardTime());
  }

  configure(settings: PlaybackSettings): void {
    this.speakers.setVolume(settings.volume);
    this.band.setLevels(settings);
    this.conductor?.configure(settings, this.context.currentTime);
  }

  dispose(): void {
    clearInterval(this.timer);
    // Notes handed over for the near future can be released only after they have started.
    this.conductor?.releaseAll(this.context.currentTime + HIDDEN_LOOK_AHEAD_SECONDS);
    this.speakers.dispose(HIDDEN_LOOK_AHEAD_SECONDS + 2 * RELEASE_SECONDS);
  }
}
