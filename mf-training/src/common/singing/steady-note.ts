import { Hold } from './hold';

const STEADY_SECONDS = 0.8;
const DRIFT_SEMITONES = 0.6;

/** Finds notes that are held at any pitch, as opposed to those that a voice slides or cracks through. */
export class SteadyNote {
  private readonly hold = new Hold();
  private anchor = 0;

  /** Takes the centre of the voice, and gives the nearest note once it has been steady for long enough. */
  push(time: number, centre: number | undefined): number | undefined {
    if (centre !== undefined && this.hold.seconds === 0) this.anchor = centre;
    this.hold.update(time, centre !== undefined && Math.abs(centre - this.anchor) <= DRIFT_SEMITONES);
    if (centre === undefined || this.hold.seconds < STEADY_SECONDS) return undefined;
    return Math.abs(centre - this.anchor) <= DRIFT_SEMITONES ? Math.round(centre) : undefined;
  }
}
