import { BASS_CLEF, type Clef, sameClef, TREBLE_CLEF } from '@stavelight/shared/theory';
import { cheapestPath, mean } from '../../numbers';
import type { TimedBar } from '../decode-rhythm';
import type { ClefSign } from '../read-page/reading';

/** One of the score's staves in one bar. `staff` is its index in that bar's system, or -1 where it is left out. */
export interface StaffBar {
  bar: TimedBar;
  staff: number;
}

/** The clef in force at a point of a bar. */
export type ClefAt = (x: number) => Clef;

/** In the detector's score: a change in the middle of a line must be this clear when nothing else speaks for it. */
const CHANGE_COST = 0.38;
/** A change at the start of a line is normally announced at the end of the line before. */
const UNANNOUNCED_COST = 0.25;
const RARE_CLEF_COST = 0.25;

/** Follows one staff's clefs through the piece. Each line's opening clef confirms or refutes the changes before it. */
export function followClefs(line: readonly StaffBar[], isLowestOfSeveral: boolean): ClefAt[] {
  const signsByBar = line.map(({ bar, staff }) => bar.reading.clefs.filter((sign) => sign.staff === staff));
  const signs = signsByBar.flat();
  const clefs = signs
    .map(({ clef }) => clef)
    .filter((clef, index, all) => all.findIndex((other) => sameClef(other, clef)) === index);
  const path = cheapestPath(signs.length, clefs, (index, clef, previous) => {
    const { isOpening, score, clef: seen } = signs[index]!;
    if (!sameClef(clef, seen)) return previous === undefined || clef === previous ? score : Infinity;
    if (clef === previous) return isOpening ? 0 : score / 2;
    const isRare = clef.line !== { G: 2, F: 4, C: clef.line }[clef.sign];
    return (isRare ? RARE_CLEF_COST : 0) + (previous === undefined ? 0 : isOpening ? UNANNOUNCED_COST : CHANGE_COST);
  });
  const inForce = new Map(signs.map((sign, index) => [sign, withOctave(path[index]!, sign, signs)]));

  let current = (signs[0] && inForce.get(signs[0])) ?? (isLowestOfSeveral ? BASS_CLEF : TREBLE_CLEF);
  return signsByBar.map((barSigns) => {
    const before = current;
    const changes = barSigns.map((sign) => ({ x: sign.x, clef: inForce.get(sign)! }));
    current = changes.at(-1)?.clef ?? current;
    return (x) => changes.findLast((change) => change.x < x)?.clef ?? before;
  });
}

/** The small 8 is easily missed, so all of a staff's clefs of that sign vote on it. */
function withOctave(clef: Clef, sign: ClefSign, signs: readonly ClefSign[]): Clef {
  const alike = signs.filter((other) => other.clef.sign === clef.sign && other.score > 0.3);
  const chance = (side: 'octaveDown' | 'octaveUp'): number => {
    const overall = mean(alike.map((other) => other[side]));
    return alike.includes(sign) ? 0.4 * sign[side] + 0.6 * overall : overall;
  };
  if (chance('octaveDown') > 0.45) return { ...clef, octave: -1 };
  return chance('octaveUp') > 0.55 ? { ...clef, octave: 1 } : clef;
}
