import type { Raster } from '../../image/raster';
import { ofKind } from '../detect-symbols/symbol';
import { staffYAt } from '../find-staves/staff';
import { verticalCover } from './ink';
import { isOpening, type StaffSymbols } from './signatures';

export type UnpitchedKind = 'tablature' | 'percussion';

/** Staves whose lines are not pitches. Worn tablature can pass for five lines, but opens without a clef. */
export function unpitchedKind({ staff, symbols }: StaffSymbols, ink: Raster): UnpitchedKind | undefined {
  const clefs = ofKind(symbols, 'clef', 0.3).filter(({ x }) => isOpening(staff, x));
  if (clefs.some((clef) => clef.glyph !== 'percussion' && clef.score > 0.5)) return undefined;
  const xs = Array.from({ length: 60 }, (_, step) => staff.left + ((step + 0.5) / 60) * (staff.right - staff.left));
  const isRuled = (position: number): boolean =>
    xs.filter((x) => verticalCover(ink, x, 0, staffYAt(staff, x, position) - 2, staffYAt(staff, x, position) + 2) > 0)
      .length >
    0.9 * xs.length;
  if (isRuled(-2) || isRuled(10)) return 'tablature';
  return clefs.length > 0 && clefs.every((clef) => clef.is('percussion') > 0.7) ? 'percussion' : undefined;
}
