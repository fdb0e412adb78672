import { BASS_CLEF, type Clef, TREBLE_CLEF } from '@stavelight/shared/theory';
import { mean } from '../../numbers';
import type { TimedBar } from '../decode-rhythm';
import type { ClefSign } from '../read-page/reading';

/** One of the score's staves in one bar. `staff` is its index in that bar's system, or -1 where it is left out. */
export interface StaffBar {
  bar: TimedBar;
  staff: number;
}

/** The clef in force at a point of a bar. */
export type ClefAt = (x: number) => Clef;

/** Follows one staff's clefs through the piece. The small 8 is easily missed, so all clefs of a kind vote on it. */
export function followClefs(line: readonly StaffBar[], isLowestOfSeveral: boolean): ClefAt[] {
  const signsByBar = line.map(({ bar, staff }) => bar.reading.clefs.filter((sign) => sign.staff === staff));
  const signs = signsByBar.flat();
  const settle = ({ clef, octaveDown, octaveUp }: ClefSign): Clef => {
    const alike = signs.filter((other) => other.clef.sign === clef.sign);
    if (0.3 * octaveDown + 0.7 * mean(alike.map((other) => other.octaveDown)) > 0.45) return { ...clef, octave: -1 };
    return 0.3 * octaveUp + 0.7 * mean(alike.map((other) => other.octaveUp)) > 0.6 ? { ...clef, octave: 1 } : clef;
  };

  let current = signs[0] ? settle(signs[0]) : isLowestOfSeveral ? BASS_CLEF : TREBLE_CLEF;
  return signsByBar.map((barSigns) => {
    const before = current;
    const changes = barSigns.map((sign) => ({ x: sign.x, clef: settle(sign) }));
    current = changes.at(-1)?.clef ?? current;
    return (x) => changes.findLast((change) => change.x < x)?.clef ?? before;
  });
}
