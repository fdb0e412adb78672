import { type Raster, valueAt } from '../../../image/raster';
import { clamp, median } from '../../../image/statistics';
import type { PreparedPage } from '../../prepare-page';
import { type Blot, xOf, yOf } from '../find/blots';
import { type Span, spanOf } from '../text-line';

/** The straightened page says where the letters are; they are cut from the picture as loaded, which is finer. */
export interface Sheet extends Pick<PreparedPage, 'ink' | 'toSource'> {
  image: Raster;
}

/** Blots to be copied together, and where they go. */
export interface Cutting {
  blots: Blot[];
  baseline: number;
  /** Pixels of the line's picture for each of the page. */
  scale: number;
  /** Paper before it, in pixels of the line's picture. */
  gap: number;
}

export interface LinePicture {
  pixels: Float32Array;
  width: number;
  /** Where each cutting's ink lies in the picture. */
  places: Span[];
}

/** Where the network expects print, as shares of its picture's height. */
export const LAYOUT = {
  capitals: 0.54,
  baseline: 0.75,
  margin: 0.25,
};
/** The soft edge of a letter reaches this far beyond its blot. */
const FRINGE_PX = 1;
/** The network learnt from black and white print. */
const CONTRAST = 1.3;

/** Pastes cuttings side by side as the network takes them, with nothing of the notation around them. */
export function composeLine(sheet: Sheet, cuttings: readonly Cutting[], height: number): LinePicture {
  let right = LAYOUT.margin * height;
  const places = cuttings.map(({ blots, scale, gap }, index) => {
    const span = spanOf(blots);
    const left = right + (index > 0 ? gap : 0);
    right = left + (span.right - span.left) * scale;
    return { left, right };
  });
  const width = Math.ceil(right + LAYOUT.margin * height);
  const pixels = new Float32Array(width * height).fill(1);
  for (const [index, cutting] of cuttings.entries()) paste(sheet, cutting, places[index]!, pixels, width);
  return { pixels, width, places };
}

function paste(
  sheet: Sheet,
  { blots, baseline, scale }: Cutting,
  place: Span,
  pixels: Float32Array,
  width: number,
): void {
  const height = pixels.length / width;
  const { left } = spanOf(blots);
  const top = baseline - (LAYOUT.baseline * height) / scale;
  const isOwn = stencil(blots);
  const sample = samplerAt(sheet, left, baseline, scale);
  const [targets, values, paper]: [number[], number[], number[]] = [[], [], []];
  const fringe = 2 * FRINGE_PX * scale;
  for (let v = 0; v < height; v++) {
    const y = top + (v + 0.5) / scale;
    for (let u = Math.max(0, Math.floor(place.left - fringe)); u < Math.min(width, place.right + fringe); u++) {
      const x = left + (u + 0.5 - place.left) / scale;
      if (isOwn(x, y)) {
        targets.push(v * width + u);
        values.push(sample(x, y));
      } else if (u % 4 === 0 && v % 4 === 0 && valueAt(sheet.ink, x, y) < 30) paper.push(sample(x, y));
    }
  }
  // Ink is whichever extreme lies further from the paper, so light print on a dark ground needs no case of its own.
  const sorted = Float32Array.from(values).sort();
  const [darkest = 0, lightest = 255] = [0.05, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  const blank = paper.length > 0 ? median(paper) : lightest;
  const contrast = (blank - darkest > lightest - blank ? darkest : lightest) - blank || 1;
  targets.forEach((target, index) => {
    const ink = clamp(((values[index]! - blank) / contrast - 0.5) * CONTRAST + 0.5, 0, 1);
    pixels[target] = Math.min(pixels[target]!, 1 - 2 * ink);
  });
}

function stencil(blots: readonly Blot[]): (x: number, y: number) => boolean {
  const span = spanOf(blots);
  const [left, top] = [span.left - FRINGE_PX, Math.min(...blots.map((blot) => blot.top)) - FRINGE_PX];
  const [width, height] = [
    span.right + FRINGE_PX - left,
    Math.max(...blots.map(({ bottom }) => bottom)) + FRINGE_PX - top,
  ];
  const mask = { width, height, data: new Uint8Array(width * height) };
  for (const pixel of blots.flatMap(({ pixels }) => pixels)) {
    for (let dy = -FRINGE_PX; dy <= FRINGE_PX; dy++) {
      const at = (yOf(pixel) - top + dy) * width + xOf(pixel) - left;
      mask.data.fill(1, at - FRINGE_PX, at + FRINGE_PX + 1);
    }
  }
  return (x, y) => valueAt(mask, x - left, y - top) === 1;
}

/** Reads the loaded picture at points of the page near (x0, y0), where the straightening is as good as linear. */
function samplerAt(
  { image, toSource }: Sheet,
  x0: number,
  y0: number,
  scale: number,
): (x: number, y: number) => number {
  const [REACH_X, REACH_Y] = [30, -10];
  const [origin, across, up] = [toSource(x0, y0), toSource(x0 + REACH_X, y0), toSource(x0, y0 + REACH_Y)];
  const [ux, uy] = [((across.x - origin.x) * image.width) / REACH_X, ((across.y - origin.y) * image.height) / REACH_X];
  const [vx, vy] = [((up.x - origin.x) * image.width) / REACH_Y, ((up.y - origin.y) * image.height) / REACH_Y];
  // A picture finer than the line's is averaged, or thin strokes would fall between the samples.
  const taps = clamp(Math.round(Math.hypot(ux, uy) / scale), 1, 4);
  return (x, y) => {
    let sum = 0;
    for (let tap = 0; tap < taps * taps; tap++) {
      const dx = x - x0 + (((tap % taps) + 0.5) / taps - 0.5) / scale;
      const dy = y - y0 + ((Math.floor(tap / taps) + 0.5) / taps - 0.5) / scale;
      sum += bilinear(image, origin.x * image.width + dx * ux + dy * vx, origin.y * image.height + dx * uy + dy * vy);
    }
    return sum / (taps * taps);
  };
}

function bilinear({ width, height, data }: Raster, x: number, y: number): number {
  const u = clamp(x - 0.5, 0, width - 1.001);
  const v = clamp(y - 0.5, 0, height - 1.001);
  const s = u - Math.floor(u);
  const t = v - Math.floor(v);
  const at = Math.floor(v) * width + Math.floor(u);
  return (
    (data[at]! * (1 - s) + data[at + 1]! * s) * (1 - t) + (data[at + width]! * (1 - s) + data[at + width + 1]! * s) * t
  );
}
