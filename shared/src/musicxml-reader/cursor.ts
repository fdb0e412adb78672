import { add, compare, type Fraction, fraction, toNumber, ZERO } from '../score';
import { MusicXmlError, READER_LIMITS } from './problems';

/** In whole notes. Times this close are the same time: a file rounds a septuplet to its divisions. */
const TOLERANCE = 1 / 600;
const GRIDS = [32, 96, 128, 80, 112, 384];

/** Where the reading stands in a measure. It keeps the file's rounded time beside the exact one, so voices line up. */
export class Cursor {
  at: Fraction = ZERO;
  furthest: Fraction = ZERO;
  private stated = 0;
  private readonly visited = [{ stated: 0, at: ZERO }];

  /** Moves past a note: `stated` is its length by the file, and `exact` what that stands for. */
  advance(stated: number, exact: Fraction): void {
    this.goTo(this.stated + stated, add(this.at, exact));
  }

  /** A backup or a forward. */
  move(stated: number): void {
    const target = Math.max(0, this.stated + stated);
    const at = this.exactly(target);
    this.goTo(at.n === 0 ? 0 : target, at);
  }

  /** The time of something that is drawn `offset` away from the cursor. */
  offsetBy(offset: number): Fraction {
    return offset === 0 ? this.at : this.exactly(Math.max(0, this.stated + offset));
  }

  private exactly(time: number): Fraction {
    const distance = ({ stated, at }: { stated: number; at: Fraction }): number =>
      Math.min(Math.abs(stated - time), Math.abs(toNumber(at) - time));
    const nearest = this.visited.reduce((best, place) => (distance(place) < distance(best) ? place : best));
    // Rounding adds up over a bar full of tuplets, and the way back to its start is then that much out.
    return distance(nearest) < (nearest.at.n === 0 ? 4 : 1) * TOLERANCE ? nearest.at : snap(time);
  }

  private goTo(stated: number, at: Fraction): void {
    assertLength(toNumber(at));
    [this.stated, this.at] = [stated, at];
    if (compare(at, this.furthest) > 0) this.furthest = at;
    this.visited.push({ stated, at });
  }
}

/** Whether a length of `stated`, counted in steps of `division`, is `notated` after rounding. */
export function isRounded(stated: number, notated: Fraction, division: number): boolean {
  return Math.abs(stated - toNumber(notated)) < Math.max(TOLERANCE, 0.99 * division);
}

/** The simplest length that can be written and lies close to `time`. */
export function snap(time: number): Fraction {
  assertLength(time);
  const grid = GRIDS.find((steps) => Math.abs(Math.round(time * steps) / steps - time) < TOLERANCE / 2) ?? 128;
  return fraction(Math.round(time * grid), grid);
}

function assertLength(time: number): void {
  const { maxBarLength } = READER_LIMITS;
  if (time > maxBarLength) throw new MusicXmlError(`A bar is longer than ${maxBarLength} whole notes.`);
}
