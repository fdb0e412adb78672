import { isNear, periodNear } from './choose-period';
import type { Period } from './periodicity';

/** A note is taken for granted once it has lasted this long, and forgotten after a gap of this long. */
const ESTABLISHED_SECONDS = 0.15;
const FORGET_SECONDS = 0.3;
/** Other pitches for less than this are stray frames. */
const STRAY_SECONDS = 0.1;
/** A level that grows by this factor is a new attack. One that has fallen by it is dying away. */
const LEVEL_STEP = 1.5;
/** A singer's leap changes the clarity of one octave against the other by more than this, within the frames kept. */
const GRADUAL_CLARITY = 0.12;
const FRAMES_KEPT = 5;
const MIN_CLARITY = 0.6;

/** The note that is sounding. A dying string loses some partials sooner than others, and is still the same note. */
export class RingingNote {
  private lag: number;
  private readonly since: number;
  private lastHeard: number;
  private peakLevel: number;
  /** The lowest level since the peak. */
  private lowLevel: number;
  private recent: Period[][] = [];

  constructor(lag: number, time: number, level: number) {
    this.lag = lag;
    this.since = time;
    this.lastHeard = time;
    this.peakLevel = level;
    this.lowLevel = level;
  }

  has(lag: number, share?: number): boolean {
    return isNear(lag, this.lag, share);
  }

  hear(lag: number, periods: Period[], time: number, level: number): void {
    this.lag = lag;
    this.lastHeard = time;
    this.lowLevel = level > this.peakLevel ? level : Math.min(this.lowLevel, level);
    this.peakLevel = Math.max(this.peakLevel, level);
    this.recent = [...this.recent, periods].slice(-FRAMES_KEPT);
  }

  isOver(time: number, level: number): boolean {
    const isStruckAgain = this.isDying(this.lowLevel) && level > LEVEL_STEP * this.lowLevel;
    return isStruckAgain || time - this.lastHeard > FORGET_SECONDS;
  }

  outlastsOtherPitch(time: number): boolean {
    return this.lastHeard - this.since >= ESTABLISHED_SECONDS && time - this.lastHeard < STRAY_SECONDS;
  }

  /** This note's own period in place of `rival`, if the choice has changed while the sound has hardly done so. */
  prefer(rival: Period, periods: Period[], time: number, level: number): Period {
    const own = periodNear(periods, this.lag);
    if (!own || own.clarity < MIN_CLARITY || !this.outlastsOtherPitch(time) || !this.isDying(level)) return rival;
    const [earlier = []] = this.recent;
    const clarityThen = (lag: number): number => periodNear(earlier, lag)?.clarity ?? 0;
    const change = own.clarity - rival.clarity - (clarityThen(own.lag) - clarityThen(rival.lag));
    return Math.abs(change) < GRADUAL_CLARITY ? own : rival;
  }

  private isDying(level: number): boolean {
    return level < this.peakLevel / LEVEL_STEP;
  }
}
