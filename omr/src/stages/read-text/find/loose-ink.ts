import { createRaster, type Raster } from '../../../image/raster';
import type { Found } from '../../detect-symbols/symbol';
import { staffYAt } from '../../find-staves/staff';
import type { PreparedPage } from '../../prepare-page';
import type { Head } from '../../read-page/reading';
import { type Blot, divide, findBlots, heightOf, MASK, profileOf, widthOf } from './blots';

export const INK_LEVEL = 90;
/** A stroke that leaves a staff or a head is a stem or a bar line once it is this long. */
const STEM_SPACES = 1.6;
/** More blots than any printed page has are the grain of a table or a halftone; the largest are kept. */
const MAX_BLOTS = 8000;

/** The ink that is left when staves, note heads, stems and bar lines are taken away, left to right. */
export function findLooseInk(page: PreparedPage, heads: readonly Head[], symbols: readonly Found[]): Blot[] {
  const { ink, staffSpacePx: space } = page;
  const mask = createRaster(ink.width, ink.height);
  for (let i = 0; i < ink.data.length; i++) if (ink.data[i]! > INK_LEVEL) mask.data[i] = MASK.ink;
  for (const staff of page.staves) {
    for (let x = Math.floor(staff.left - 0.2 * space); x < staff.right + 0.2 * space; x++)
      cover(mask, x, staffYAt(staff, x, 8.3), staffYAt(staff, x, -0.3));
  }
  for (const head of heads) {
    for (let x = Math.floor(head.x - 0.7 * space); x < head.x + 0.7 * space; x++)
      cover(mask, x, head.y - 0.55 * space, head.y + 0.55 * space);
  }
  coverStems(mask, STEM_SPACES * space);

  const blots = findBlots(mask)
    .sort((a, b) => b.pixels.length - a.pixels.length)
    .slice(0, MAX_BLOTS)
    .flatMap((blot) => cutThinLines(blot, space));
  const signs = symbols.filter(({ kind, score }) => score > 0.45 && kind !== 'head' && kind !== 'dot');
  for (const blot of blots) {
    const holds = ({ x, y }: Found): boolean => x > blot.left && x < blot.right && y > blot.top && y < blot.bottom;
    if (signs.some(holds)) blot.doubt = 'symbol';
  }
  return blots.sort((a, b) => a.left - b.left);
}

function cover({ width, height, data }: Raster, x: number, top: number, bottom: number): void {
  if (x < 0 || x >= width) return;
  for (let y = Math.max(0, Math.round(top)); y < Math.min(height, bottom); y++) data[y * width + x] = MASK.notation;
}

function coverStems(mask: Raster, minLength: number): void {
  const { width, height, data } = mask;
  const starts = new Int32Array(width).fill(-1);
  const covered = new Uint16Array(width);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x < width; x++) {
      const value = y < height ? data[y * width + x] : MASK.paper;
      if (value !== MASK.paper) {
        if (starts[x]! < 0) starts[x] = y;
        if (value === MASK.notation) covered[x]!++;
      } else if (starts[x]! >= 0) {
        if (covered[x]! > 0 && y - starts[x]! - covered[x]! >= minLength) cover(mask, x, starts[x]!, y);
        starts[x] = -1;
        covered[x] = 0;
      }
    }
  }
}

/** Parts letters from an extender line or a slur that touches them. */
function cutThinLines(blot: Blot, space: number): Blot[] {
  const minLength = Math.max(0.9 * space, 0.7 * Math.min(heightOf(blot), 3 * space));
  if (widthOf(blot) < minLength + 0.4 * space || heightOf(blot) < 0.6 * space) return [blot];
  const columns = profileOf(blot, 'x');
  const pieceOf = new Uint16Array(columns.length);
  for (let from = 0, piece = 0; from < columns.length; ) {
    let to = from;
    while (to < columns.length && columns[to]! <= 0.3 * space) to++;
    if (to - from >= minLength) {
      pieceOf.fill(piece + 1, from, to);
      piece += 2;
    } else {
      to++;
      pieceOf.fill(piece, from, to);
    }
    from = to;
  }
  return pieceOf.at(-1) === 0 ? [blot] : divide(blot, (x) => pieceOf[x - blot.left]!);
}
