export const HOLD_SECONDS = 1.4;
/** A consonant, a catch in the voice or a lost reading. It does not count as holding, nor restart the hold. */
const LAPSE_SECONDS = 0.15;
/** When the page stalls, the time between two readings is no evidence for or against the singer. */
const LONGEST_STEP_SECONDS = 0.06;

/** Measures how long a condition has held, forgiving short lapses. */
export class Hold {
  seconds = 0;
  /** The time that the last update stood for. */
  step = 0;
  private lapse = 0;
  private lastTime: number | undefined;

  update(time: number, isMet: boolean): void {
    const step = Math.min(LONGEST_STEP_SECONDS, time - (this.lastTime ?? time));
    this.step = step;
    this.lastTime = time;
    this.lapse = isMet ? 0 : this.lapse + step;
    if (isMet) this.seconds += step;
    else if (this.lapse > LAPSE_SECONDS) this.seconds = 0;
  }
}
