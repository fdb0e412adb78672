import type { SoundedNote, Timeline } from '../score';
import { type Click, type Cue, cuesOf, isClick } from './cues';
import type { ClickKind } from './metronome';
import { type Pass, passAt, passCount } from './passes';
import type { PlaybackSettings, Round } from './playback';
import { Scheduler, type Strike } from './scheduler';

/** Whoever makes the sounds. Times are on the audio clock. */
export interface Performer {
  note: Strike<SoundedNote>;
  click(kind: ClickKind, when: number): void;
}

export interface Start {
  pass: number;
  position: number;
  time: number;
  /** False when music that is already playing is taken over. */
  mayCountIn: boolean;
}

export interface Moment extends Round {
  position: number;
  pass: number;
  /** The beat that is being counted in, or 0. */
  countIn: number;
}

interface Leg extends Pass {
  index: number;
  time: number;
  countIn: Click[];
  scheduler: Scheduler<Cue>;
}

/** The metronome also marks the pulses of a beat that is longer than this. */
const SUBDIVIDE_ABOVE_SECONDS = 1.25;

/** Runs one pass after another. Each starts at the very time at which the last ends, so a loop has no seam. */
export class Conductor {
  private readonly timeline: Timeline;
  private readonly performer: Performer;
  private readonly mostPasses: number;
  private settings: PlaybackSettings;
  /** The passes that are still to be heard. Only the last is still being handed over. */
  private legs: Leg[];

  constructor(
    timeline: Timeline,
    settings: PlaybackSettings,
    performer: Performer,
    start: Start,
    mostPasses = Infinity,
  ) {
    this.timeline = timeline;
    this.settings = settings;
    this.performer = performer;
    this.mostPasses = mostPasses;
    this.legs = [this.begin(start)];
  }

  scheduleUntil(time: number, now = 0): void {
    for (;;) {
      const leg = this.lastLeg();
      leg.scheduler.scheduleUntil(time, now);
      const end = leg.scheduler.timeOf(leg.to);
      if (end >= time || this.isLast(leg)) return;
      const position = passAt(this.timeline, this.settings, leg.index + 1).from;
      const heard = this.legs.findLastIndex((one) => one.time <= now - 1);
      // After a stall, the passes that were missed are not made up for.
      const next = this.begin({ pass: leg.index + 1, position, time: Math.max(end, now), mayCountIn: true });
      this.legs = [...this.legs.slice(Math.max(0, heard)), next];
    }
  }

  /** Takes a new speed, and what the next passes are. Another loop or key needs a new conductor. */
  configure(settings: PlaybackSettings, now: number): void {
    this.settings = settings;
    const leg = this.lastLeg();
    const { speed } = passAt(this.timeline, settings, leg.index);
    if (speed !== leg.speed) leg.scheduler.setSpeed(speed, now);
    leg.speed = speed;
  }

  momentAt(time: number): Moment {
    const leg = this.legs.findLast((one) => one.time <= time) ?? (this.legs[0] as Leg);
    const position = leg.scheduler.positionAt(time);
    const isCounting = leg.countIn.length > 0 && position < leg.from;
    return {
      position: isCounting ? leg.from : Math.min(position, leg.to),
      pass: leg.index,
      speed: leg.speed,
      transposition: leg.transposition,
      countIn: isCounting ? (leg.countIn.findLast(({ startSeconds }) => startSeconds <= position)?.count ?? 0) : 0,
    };
  }

  /** Infinite until the last pass has begun. */
  endTime(): number {
    const leg = this.lastLeg();
    return this.isLast(leg) ? leg.scheduler.timeOf(leg.to) : Infinity;
  }

  releaseAll(when: number): void {
    for (const { scheduler } of this.legs) scheduler.releaseAll(when);
  }

  private begin({ pass: index, position, time, mayCountIn }: Start): Leg {
    const pass = passAt(this.timeline, this.settings, index);
    const cues = cuesOf(this.timeline, pass, position, mayCountIn && pass.countsIn && position === pass.from);
    const countIn = cues.filter(isClick).filter(({ isCountIn }) => isCountIn);
    const strike: Strike<Cue> = (cue, when) => {
      if (!isClick(cue)) return this.performer.note({ ...cue, midi: cue.midi + pass.transposition }, when);
      this.click(cue, leg.speed, when);
      return () => undefined;
    };
    const anchor = { position: countIn[0]?.startSeconds ?? position, time, speed: pass.speed };
    const leg: Leg = { ...pass, index, time, countIn, scheduler: new Scheduler(cues, strike, anchor) };
    return leg;
  }

  private click({ isCountIn, count, dividesSeconds }: Click, speed: number, when: number): void {
    if (!isCountIn && !this.settings.metronome) return;
    if (dividesSeconds === undefined) this.performer.click(count === 1 ? 'accent' : 'beat', when);
    else if (dividesSeconds / speed > SUBDIVIDE_ABOVE_SECONDS) this.performer.click('subdivision', when);
  }

  private isLast({ index, from, to }: Leg): boolean {
    return to <= from || index + 1 >= Math.min(this.mostPasses, passCount(this.settings));
  }

  private lastLeg(): Leg {
    return this.legs.at(-1) as Leg;
  }
}
