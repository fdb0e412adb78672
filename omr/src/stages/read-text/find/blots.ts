import type { Raster } from '../../../image/raster';

/** Connected ink: a letter, several that touch, an accent, or a scrap of notation. Its box excludes `right` and `bottom`. */
export interface Blot {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Each is `y * PITCH + x`. */
  pixels: number[];
  /** Cut loose from a staff or a stem, or under a symbol that the detector found. */
  doubt?: 'attached' | 'symbol';
}

const PITCH = 2 ** 16;
export const xOf = (pixel: number): number => pixel & (PITCH - 1);
export const yOf = (pixel: number): number => pixel >>> 16;
export const widthOf = ({ left, right }: Blot): number => right - left;
export const heightOf = ({ top, bottom }: Blot): number => bottom - top;

/** What a mask says about a pixel. */
export const MASK = { paper: 0, ink: 1, notation: 2 };

export function toBlot(pixels: number[], doubt?: Blot['doubt']): Blot {
  let [left, right, top, bottom] = [Infinity, 0, Infinity, 0];
  for (const pixel of pixels) {
    left = Math.min(left, xOf(pixel));
    right = Math.max(right, xOf(pixel) + 1);
    top = Math.min(top, yOf(pixel));
    bottom = Math.max(bottom, yOf(pixel) + 1);
  }
  return { left, right, top, bottom, pixels, ...(doubt && { doubt }) };
}

/** One blot for each value that `sideOf` gives to a pixel. */
export function divide(blot: Blot, sideOf: (x: number, y: number) => number): Blot[] {
  const sides = new Map<number, number[]>();
  for (const pixel of blot.pixels) {
    const side = sideOf(xOf(pixel), yOf(pixel));
    if (!sides.get(side)?.push(pixel)) sides.set(side, [pixel]);
  }
  return [...sides.values()].map((pixels) => toBlot(pixels, blot.doubt));
}

/** The connected pieces of a mask's ink, which it clears. */
export function findBlots({ width, height, data }: Raster): Blot[] {
  const blots: Blot[] = [];
  for (let start = data.indexOf(MASK.ink); start >= 0; start = data.indexOf(MASK.ink, start)) {
    const pixels = [Math.floor(start / width) * PITCH + (start % width)];
    let isAttached = false;
    data[start] = MASK.paper;
    for (const pixel of pixels) {
      for (let y = Math.max(0, yOf(pixel) - 1); y <= Math.min(height - 1, yOf(pixel) + 1); y++) {
        for (let x = Math.max(0, xOf(pixel) - 1); x <= Math.min(width - 1, xOf(pixel) + 1); x++) {
          const value = data[y * width + x];
          if (value === MASK.notation) isAttached = true;
          if (value !== MASK.ink) continue;
          data[y * width + x] = MASK.paper;
          pixels.push(y * PITCH + x);
        }
      }
    }
    if (pixels.length > 1) blots.push(toBlot(pixels, isAttached ? 'attached' : undefined));
  }
  return blots;
}

/** How much ink a blot has in each of its columns or rows. */
export function profileOf(blot: Blot, axis: 'x' | 'y'): Uint16Array {
  const counts = new Uint16Array(axis === 'x' ? widthOf(blot) : heightOf(blot));
  for (const pixel of blot.pixels) counts[axis === 'x' ? xOf(pixel) - blot.left : yOf(pixel) - blot.top]!++;
  return counts;
}
