import { dilate, erode } from '../../image/morphology';
import { createRaster, type Point, type Raster, valueAt } from '../../image/raster';
import { resize } from '../../image/resize';
import { clamp, median } from '../../image/statistics';

/** Brightness is measured on blocks this wide, which averages out the noise. */
const BLOCK_PX = 3;
/** No printed symbol holds a square of this radius, so anything that does is shadow or table. */
const PAPER_RADIUS_SPACES = 1.7;
/** Of the paper's usual brightness. Dividing by less would turn the grain of a dark table into ink. */
const DARKEST_PAPER = 0.35;
/** A note head or rest is seldom further away than this, so the darkest ink within it is full ink. */
const INK_RADIUS_SPACES = 6;
/** Of the page's full ink. Anything paler is not ink under glare but a stain, or print showing through. */
const PALEST_INK = 0.4;
/** Of the paper's usual brightness. Glare is not looked for on anything darker, such as the table. */
const DIMMEST_GLARE = 0.6;

/**
 * Divides a dark-on-light page by the local brightness of its paper, then stretches the contrast found around
 * `staffPoints`. In the result 0 is paper and 255 is full ink.
 */
export function separateInk(page: Raster, spacePx: number, staffPoints: readonly Point[]): Raster {
  const blocks = toBlocks(page);
  const radius = Math.round((PAPER_RADIUS_SPACES * spacePx) / BLOCK_PX);
  // A closing wipes out the symbols and keeps the edges of shadows.
  const paper = erode(dilate(blocks, radius), radius);
  const usualPaper = median(staffPoints.map(({ x, y }) => valueAt(paper, x / BLOCK_PX, y / BLOCK_PX)));
  const ink = divide(page, paper, Math.max(8, DARKEST_PAPER * usualPaper));

  const quantile = quantilesAround(ink, staffPoints, Math.round(4 * spacePx));
  // Even on a crowded staff most pixels are paper, and the darkest hundredth lie inside note heads.
  const floor = 2 * quantile(0.45) - quantile(0.2);
  const full = clamp(0.96 * quantile(0.99), floor + 30, 255);
  stretch(
    ink,
    floor,
    localFullInk(ink, spacePx, full, (block) => paper.data[block]! > DIMMEST_GLARE * usualPaper),
  );
  return ink;
}

function toBlocks(image: Raster): Raster {
  return resize(image, Math.ceil(image.width / BLOCK_PX), Math.ceil(image.height / BLOCK_PX));
}

/** The share of the paper's light that each pixel has lost, with `paper` interpolated between its blocks. */
function divide({ width, height, data }: Raster, paper: Raster, darkestPaper: number): Raster {
  const ink = createRaster(width, height);
  const out = ink.data;
  const row = new Float32Array(paper.width + 1);
  const step = paper.width / width;
  for (let y = 0; y < height; y++) {
    const v = clamp(((y + 0.5) * paper.height) / height - 0.5, 0, paper.height - 1);
    const [upper, lower, t] = [Math.floor(v) * paper.width, Math.ceil(v) * paper.width, v % 1];
    for (let i = 0; i < paper.width; i++) row[i] = paper.data[upper + i]! * (1 - t) + paper.data[lower + i]! * t;
    row[paper.width] = row[paper.width - 1]!;
    for (let x = 0, at = y * width, u = step / 2 - 0.5; x < width; x++, at++, u += step) {
      const i = u | 0;
      const light = row[i]! + (row[i + 1]! - row[i]!) * (u - i);
      if (light > data[at]!) out[at] = (255 * (light - data[at]!)) / Math.max(darkestPaper, light);
    }
  }
  return ink;
}

/** Glossy ink turns grey where it mirrors a lamp. Gives the level of full ink, one value for each staff space. */
function localFullInk(ink: Raster, spacePx: number, full: number, isLit: (block: number) => boolean): Raster {
  const darkest = dilate(toBlocks(ink), Math.round((INK_RADIUS_SPACES * spacePx) / BLOCK_PX));
  const levels = createRaster(darkest.width, darkest.height, full);
  for (let block = 0; block < levels.data.length; block++) {
    const level = darkest.data[block]!;
    if (level > PALEST_INK * full && level < full && isLit(block)) levels.data[block] = level;
  }
  const size = (cellPx: number) => [Math.ceil(ink.width / cellPx), Math.ceil(ink.height / cellPx)] as const;
  return resize(resize(levels, ...size(4 * spacePx)), ...size(spacePx));
}

function stretch({ width, height, data }: Raster, floor: number, full: Raster): void {
  const step = full.width / width;
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * full.height) / height) * full.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const value = data[at]! - floor;
      if (value <= 0) data[at] = 0;
      else data[at] = Math.min(255, (255 * value) / Math.max(30, full.data[row + ((x * step) | 0)]! - floor) + 0.5);
    }
  }
}

function quantilesAround({ width, height, data }: Raster, points: readonly Point[], radius: number) {
  const counts = new Uint32Array(256);
  let total = 0;
  for (const point of points) {
    const [cx, cy] = [Math.round(point.x), Math.round(point.y)];
    for (let y = Math.max(0, cy - radius); y < Math.min(height, cy + radius); y += 2) {
      for (let x = Math.max(0, cx - radius); x < Math.min(width, cx + radius); x += 2, total++) {
        counts[data[y * width + x]!]!++;
      }
    }
  }
  return (share: number): number => {
    let level = 0;
    for (let below = counts[0]!; below < share * total; below += counts[level]!) level++;
    return level;
  };
}
