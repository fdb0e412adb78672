import type { Raster } from '../../image/raster';
import { sum } from '../../image/statistics';
import { GLYPHS, type Glyph } from '../../model/vocabulary';
import { cheapest, clusterByX, mean } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt, staffYAt } from '../find-staves/staff';
import type { Stem } from './find-stems';
import { inkAt } from './ink';
import type { StaffSymbols } from './signatures';

export interface Barline {
  x: number;
  glyph?: Glyph<'barline'>;
}

/** One staff's bar lines. A stem that spans the staff looks like one, but has a head. */
export function barlinesOf({ staff, symbols }: StaffSymbols, stems: readonly Stem[], ink: Raster): Found<'barline'>[] {
  const stemXs = stems
    .filter(({ tip, heads }) => tip && heads.some((placed) => placed.staff === staff && placed.symbol.score > 0.45))
    .map(({ x }) => x);
  const lines = ofKind(symbols, 'barline').filter(
    ({ x, y }) =>
      Math.abs(staffPositionAt(staff, x, y) - 4) < 2 &&
      x > staff.left + 1.5 * staff.space &&
      stemXs.every((stemX) => Math.abs(stemX - x) > 0.35 * staff.space),
  );
  return strongest(lines, 1.6 * staff.space, Infinity).map((line) => {
    // Repeat signs back to back are often taken for one of the two.
    const isDouble =
      line.glyph.startsWith('repeat') && hasDots(staff, line.x, -1, ink) && hasDots(staff, line.x, 1, ink);
    return isDouble ? { ...line, is: (glyph) => Number(glyph === 'repeat-both') } : line;
  });
}

/** The bar lines that a system's staves agree on. */
export function voteBarlines(barlines: readonly Found<'barline'>[], staffCount: number, space: number): Barline[] {
  return clusterByX(barlines, 1.2 * space).flatMap((votes) => {
    if (sum(votes.map(({ score }) => score)) / staffCount < 0.3) return [];
    const glyph = cheapest(GLYPHS.barline, (name) => -sum(votes.map((vote) => vote.score * vote.is(name)))) ?? 'single';
    return [{ x: mean(votes.map(({ x }) => x)), glyph }];
  });
}

/** Whether some column on that side has ink in the two middle spaces of the staff and none in the outer two. */
function hasDots(staff: Staff, lineX: number, side: -1 | 1, ink: Raster): boolean {
  for (let offset = 0.4 * staff.space; offset < 2.2 * staff.space; offset++) {
    const x = lineX + side * offset;
    const at = (position: number): number => inkAt(ink, x, staffYAt(staff, x, position));
    if (Math.min(at(3), at(5)) > 150 && Math.max(at(1), at(7)) < 80) return true;
  }
  return false;
}
