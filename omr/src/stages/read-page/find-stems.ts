import type { Point, Raster } from '../../image/raster';
import { cheapest } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { solidCover, verticalCover } from './ink';
import type { PlacedHead } from './place-heads';

type Direction = 'up' | 'down';

/** Heads that sound together. Whole notes have no direction. A head that two voices share is on two stems. */
export interface Stem {
  direction?: Direction;
  x: number;
  heads: PlacedHead[];
  tip?: Found<'tip'>;
  beamedFrom?: Stem;
}

/** From the centre of a head to its stem, in staff spaces. */
export const STEM_OFFSET = 0.57;
const MAX_STEM_SPACES = 16;
const MAX_BEAM_SPAN_SPACES = 16;

export function findStems(heads: readonly PlacedHead[], symbols: readonly Found[], ink: Raster, space: number): Stem[] {
  const tips = strongest(ofKind(symbols, 'tip', 0.2), 0.35 * space, 0.9 * space);
  const stems: Stem[] = [];
  const tipless: [PlacedHead, Direction | undefined][] = [];
  const attach = (placed: PlacedHead, tip: Found<'tip'>): void => {
    const stem = stems.find((other) => other.tip === tip);
    if (stem) stem.heads.push(placed);
    else stems.push({ direction: tip.glyph, x: tip.x, heads: [placed], tip });
  };

  for (const placed of heads) {
    if (placed.symbol.is('whole') + placed.symbol.is('breve') > 0.5) {
      tipless.push([placed, undefined]);
      continue;
    }
    const [likely, other] =
      stemChance(placed, 'up') > stemChance(placed, 'down') ? (['up', 'down'] as const) : (['down', 'up'] as const);
    const [tip, otherTip] = [findTip(placed, likely, tips, ink), findTip(placed, other, tips, ink)];
    if (tip) attach(placed, tip);
    if (otherTip && stemChance(placed, other) > (tip ? 0.6 : 0.1)) attach(placed, otherTip);
    else if (!tip) tipless.push([placed, likely]);
  }
  // A clear stem that no head has claimed is a second voice on the head nearest to its tip.
  for (const tip of tips.filter((free) => free.score > 0.4 && !stems.some((stem) => stem.tip === free))) {
    const near = heads.filter((placed) => Math.abs(placed.head.x - tip.x) < space && placed.symbol.score > 0.3);
    const owner = cheapest(near, (placed) =>
      stemChance(placed, tip.glyph) > 0.03 && findTip(placed, tip.glyph, [tip], ink)
        ? Math.abs(placed.head.y - tip.y)
        : Infinity,
    );
    if (owner) attach(owner, tip);
  }
  for (const [placed, direction] of tipless) {
    if (!stems.some((stem) => stem.direction === direction && stem.heads.includes(placed)))
      joinWithoutTip(placed, direction, stems, ink);
  }
  stems.sort((a, b) => a.x - b.x);
  linkBeams(stems, ink, space);
  return stems;
}

const stemChance = ({ symbol }: PlacedHead, direction: Direction): number => 1 - symbol.has(direction, 'none');

function stemX({ symbol, staff }: PlacedHead, direction: Direction, isFlipped: boolean): number {
  const size = symbol.has('small', 'yes') > 0.5 ? 0.7 : 1;
  return symbol.x + ((direction === 'up') === isFlipped ? -1 : 1) * STEM_OFFSET * size * staff.space;
}

function findTip(
  placed: PlacedHead,
  direction: Direction,
  tips: readonly Found<'tip'>[],
  ink: Raster,
): Found<'tip'> | undefined {
  const { symbol, staff } = placed;
  const flipped = symbol.has('flipped', 'yes');
  return cheapest(tips, (tip) => {
    if (Math.abs(tip.x - symbol.x) > 1.2 * staff.space || tip.glyph !== direction) return Infinity;
    const length = ((direction === 'up' ? 1 : -1) * (symbol.y - tip.y)) / staff.space;
    const isFlipped = tip.x < symbol.x === (direction === 'up');
    const miss = Math.abs(tip.x - stemX(placed, direction, isFlipped)) / staff.space;
    if (length < 1.3 || length > MAX_STEM_SPACES || miss > 0.42 || (isFlipped && flipped < 0.15)) return Infinity;
    if (verticalCover(ink, tip.x, 2, symbol.y, tip.y) < (length < 4.5 ? 0.6 : 0.88)) return Infinity;
    return length + 6 * (isFlipped ? 1 - flipped : flipped) + 4 * Math.max(0, 0.5 - tip.score);
  });
}

function joinWithoutTip(placed: PlacedHead, direction: Direction | undefined, stems: Stem[], ink: Raster): void {
  const { head, staff } = placed;
  const x = direction ? stemX(placed, direction, placed.symbol.has('flipped', 'yes') > 0.5) : head.x;
  const stem = stems.find((other) => {
    const neighbour = cheapest(other.heads, (candidate) => Math.abs(candidate.head.y - head.y));
    if (other.direction !== direction || neighbour?.staff !== staff) return false;
    const miss = Math.abs(other.x - x) / staff.space;
    if (direction) return miss < 0.4 && verticalCover(ink, other.x, 2, head.y, neighbour.head.y) > 0.85;
    return miss < (Math.abs(neighbour.head.position - head.position) <= 1 ? 2 : 0.7);
  });
  if (stem) stem.heads.push(placed);
  else stems.push({ ...(direction && { direction }), x, heads: [placed] });
}

/** Two stems are beamed when their tips say so and there is a bar of ink between them, thicker than a staff line. */
function linkBeams(stems: readonly Stem[], ink: Raster, space: number): void {
  const inward = (tip: Found<'tip'>, spaces: number): Point => ({
    x: tip.x,
    y: tip.y + (tip.glyph === 'up' ? spaces : -spaces) * space,
  });
  const isBeamed = (from: Found<'tip'>, to: Found<'tip'>): boolean => {
    const span = to.x - from.x;
    if (span < 0.5 * space || span > MAX_BEAM_SPAN_SPACES * space || Math.abs(to.y - from.y) > 1.2 * space + 0.5 * span)
      return false;
    const leaves = from.has('beam', 'begin') + from.has('beam', 'continue');
    const arrives = to.has('beam', 'end') + to.has('beam', 'continue');
    const cover = (spaces: number): number => solidCover(ink, inward(from, spaces), inward(to, spaces));
    if (Math.min(leaves, arrives) > 0.5) return cover(0.2) > (from.glyph === to.glyph ? 0.7 : 0.5);
    return leaves + arrives > 0.9 && Math.min(cover(0), cover(0.15), cover(0.3)) > 0.95;
  };
  const free: Stem[] = [];
  for (const stem of stems) {
    const { tip } = stem;
    if (!tip) continue;
    const index = free.findLastIndex((other) => isBeamed(other.tip!, tip));
    if (index >= 0) [stem.beamedFrom] = free.splice(index, 1);
    free.push(stem);
  }
}
