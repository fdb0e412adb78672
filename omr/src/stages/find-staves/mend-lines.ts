import type { Raster } from '../../image/raster';
import { LINES } from './combs';

/** A window is several steps wide, and a step is in spaces. Windows overlap, so a gap within one is bridged. */
const WINDOW = { step: 3.5, steps: 4 };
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
  const step = Math.round(WINDOW.step * space);
  const { remnants, counts } = findRemnants(ink, Math.round(0.3 * space), step);
  const data = ink.data.slice();
  let gaps = 0;
  for (let first = 0; first < counts.length; first++) {
    const profile = new Float32Array(height);
    for (const column of counts.slice(first, first + WINDOW.steps)) {
      for (let y = 0; y < height; y++) profile[y]! += column[y]! / (WINDOW.steps * step);
    }
    for (const rows of findStaffRows(profile, space)) {
      // Lettering beside a staff can match two of its lines, but seldom three.
      const isLined = (x: number): boolean =>
        rows.map((y) => y * width + x).filter((at) => remnants[at - 2]! | remnants[at]! | remnants[at + 2]!).length >=
        3;
      let [left, right] = [first * step, Math.min(width, (first + WINDOW.steps) * step) - 1];
      while (left <= right && !isLined(left)) left++;
      while (left <= right && !isLined(right)) right--;
      for (const y of rows) gaps += redraw(data, y * width + left, y * width + right, width);
    }
  }
  return gaps > MIN_GAPS * space ? { width, height, data } : undefined;
}

/** Inks part of a row, and counts the pixels at which the line was missing. */
function redraw(data: Raster['data'], from: number, to: number, width: number): number {
  let gaps = 0;
  for (let at = from; at <= to; at++) {
    if (data[at]! >= MENDED_INK) continue;
    if (Math.max(data[at - width]!, data[at]!, data[at + width]!) < MIN_CONTRAST) gaps++;
    data[at] = MENDED_INK;
  }
  return gaps;
}

/** 1 for each pixel of a thin level stroke, and how many there are in each row of each step. */
function findRemnants(
  { width, height, data }: Raster,
  reach: number,
  step: number,
): { remnants: Uint8Array; counts: Uint16Array[] } {
  const offset = reach * width;
  const remnants = new Uint8Array(data.length);
  const counts = Array.from({ length: Math.ceil(width / step) }, () => new Uint16Array(height));
  for (let at = offset; at < data.length - offset; at++) {
    const value = data[at]!;
    if (value <= MIN_CONTRAST || value - Math.max(data[at - offset]!, data[at + offset]!) <= MIN_CONTRAST) continue;
    remnants[at] = 1;
    counts[Math.floor((at % width) / step)]![Math.floor(at / width)]!++;
  }
  return { remnants, counts };
}

/** The rows of the five lines of each staff. Of overlapping candidates the fullest wins, so ledger lines lose. */
function findStaffRows(profile: Float32Array, space: number): number[][] {
  const shares = lineShares(profile, space);
  const candidates: { rows: number[]; fullness: number }[] = [];
  for (let middle = 3 * space; middle < profile.length - 3 * space; middle += 0.5) {
    let [fullness, present] = [0, 0];
    for (const line of LINES) {
      const share = shares[Math.floor(middle + line * space)]!;
      fullness += share / LINES.length;
      if (share > REMNANT.fourth) present++;
    }
    if (fullness > REMNANT.mean && present >= 4)
      candidates.push({ rows: LINES.map((line) => Math.floor(middle + line * space)), fullness });
  }
  const chosen: number[][] = [];
  for (const { rows } of candidates.toSorted((a, b) => b.fullness - a.fullness)) {
    if (chosen.every((other) => Math.abs(other[2]! - rows[2]!) > MIN_DISTANCE * space)) chosen.push(rows);
  }
  return chosen;
}

/** Verses of lyrics also have level strokes at even heights, but between those heights as well, which counts against. */
function lineShares(profile: Float32Array, space: number): Float32Array {
  const shares = profile.slice();
  for (const offset of BETWEEN_LINES.map((spaces) => Math.round(spaces * space))) {
    for (let y = Math.max(0, -offset); y < profile.length - Math.max(0, offset); y++)
      shares[y]! -= (2 * profile[y + offset]!) / BETWEEN_LINES.length;
  }
  return shares;
}
