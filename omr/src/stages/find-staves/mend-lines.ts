import type { Raster } from '../../image/raster';
import { mean } from '../../image/statistics';
import { LINES } from './combs';

/** In spaces. Windows overlap, so a gap of up to the difference is bridged. */
const WINDOW = { width: 14, step: 4 };
/** The share of a window's width that must be left of the five lines on average, and of the fourth best. */
const REMNANT = { mean: 0.12, fourth: 0.05 };
const BETWEEN_LINES = [-0.6, -0.5, -0.4, -0.3, 0.3, 0.4, 0.5, 0.6];
/** How much darker a line's pixel is than the paper above and below it. */
const MIN_CONTRAST = 35;
/** In spaces between middle lines. Anything nearer to a staff is its slurs, hairpins and ledger lines. */
const MIN_DISTANCE = 7.5;
/** Lighter than a symbol, so that a staff showing through from the back still counts as having none. */
const MENDED_INK = 140;
/** In spaces of line. Less than this is not worth a second look. */
const MIN_GAPS = 60;

/**
 * Redraws the staff lines of a straightened page that a copier has reduced to dots and dashes. Too little is left of
 * them to follow, but summed across a wide window they still make five even peaks. Undefined if the lines are whole.
 */
export function mendLines(ink: Raster, space: number): Raster | undefined {
  const { width, height } = ink;
  const remnants = findRemnants(ink, Math.round(0.3 * space));
  const data = ink.data.slice();
  let gaps = 0;
  for (let left = 0; left < width; left += Math.round(WINDOW.step * space)) {
    const right = Math.min(width, left + Math.round(WINDOW.width * space));
    const profile = new Float32Array(height);
    for (let y = 0; y < height; y++) {
      for (let x = left; x < right; x++) profile[y]! += remnants[y * width + x]! / (WINDOW.width * space);
    }
    for (const rows of findStaffRows(profile, space)) {
      // Lettering beside a staff can match two of its lines, but seldom three.
      const isLined = (x: number): boolean =>
        rows.filter((y) => remnants[y * width + x - 2]! | remnants[y * width + x]! | remnants[y * width + x + 2]!)
          .length >= 3;
      const lined = Array.from({ length: right - left }, (_, index) => left + index).filter(isLined);
      for (const y of rows) {
        for (let at = y * width + lined[0]!; at <= y * width + lined.at(-1)!; at++) {
          if (Math.max(data[at - width]!, data[at]!, data[at + width]!) < MIN_CONTRAST) gaps++;
          data[at] = Math.max(MENDED_INK, data[at]!);
        }
      }
    }
  }
  return gaps > MIN_GAPS * space ? { width, height, data } : undefined;
}

/** 1 for each pixel of a thin level stroke. */
function findRemnants({ width, data }: Raster, reach: number): Uint8Array {
  const offset = reach * width;
  const remnants = new Uint8Array(data.length);
  for (let at = offset; at < data.length - offset; at++) {
    if (data[at]! - Math.max(data[at - offset]!, data[at + offset]!) > MIN_CONTRAST) remnants[at] = 1;
  }
  return remnants;
}

/** The rows of the five lines of each staff. Of overlapping candidates the fullest wins, so ledger lines lose. */
function findStaffRows(profile: Float32Array, space: number): number[][] {
  const candidates: { rows: number[]; fullness: number }[] = [];
  for (let middle = 3 * space; middle < profile.length - 3 * space; middle += 0.5) {
    const rows = LINES.map((line) => Math.floor(middle + line * space));
    // Verses of lyrics also have level strokes at even heights, but between those heights as well.
    const between = (y: number): number =>
      mean(BETWEEN_LINES.map((offset) => profile[Math.round(y + offset * space)]!));
    const shares = rows.map((y) => profile[y]! - 2 * between(y));
    const fullness = mean(shares);
    if (fullness > REMNANT.mean && shares.filter((share) => share > REMNANT.fourth).length >= 4)
      candidates.push({ rows, fullness });
  }
  const chosen: number[][] = [];
  for (const { rows } of candidates.toSorted((a, b) => b.fullness - a.fullness)) {
    if (chosen.every((other) => Math.abs(other[2]! - rows[2]!) > MIN_DISTANCE * space)) chosen.push(rows);
  }
  return chosen;
}
