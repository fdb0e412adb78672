import type { Raster } from '../../image/raster';
import type { Detector } from '../../model/detector';
import { cheapest } from '../../numbers';
import type { Staff } from '../find-staves/staff';
import type { PreparedPage } from '../prepare-page';
import { type Found, readRow } from './symbol';

/** Bounds the network's memory, whatever the size of the page. */
const STRIP_PIXELS = 1_500_000;
/** Context shared between strips: a little more than the longest stem. */
const OVERLAP_PX = 96;
const MARGIN_SPACES = 10;
/** Staves smaller or larger than this, relative to the page's usual ones, are read again at their own scale. */
const USUAL_SIZES = { min: 0.8, max: 1.18 };

/** Runs the network over the part of the page that has staves. */
export async function detectSymbols({ ink, staves, staffSpacePx }: PreparedPage, detector: Detector): Promise<Found[]> {
  const sizeOf = (staff: Staff): number => staff.space / staffSpacePx;
  const isUsual = (staff: Staff): boolean => sizeOf(staff) > USUAL_SIZES.min && sizeOf(staff) < USUAL_SIZES.max;
  const groups = [
    { members: staves.filter(isUsual), step: 1 },
    ...staves.filter((staff) => !isUsual(staff)).map((staff) => ({ members: [staff], step: sizeOf(staff) })),
  ];

  const symbols: Found[] = [];
  for (const { members, step } of groups.filter((group) => group.members.length > 0)) {
    const margin = MARGIN_SPACES * staffSpacePx * step;
    const top = Math.max(0, Math.floor(Math.min(...members.map((staff) => staff.lines[0])) - margin));
    const bottom = Math.min(ink.height, Math.max(...members.map((staff) => staff.lines[4])) + margin);
    const isOwn = ({ x, y }: Found): boolean =>
      members.includes(
        cheapest(staves, ({ lines, left, right }) => Math.abs(lines[2] - y) + Math.max(0, left - x, x - right))!,
      );
    symbols.push(...(await detectInBand(ink, top, bottom, step, detector)).filter(isOwn));
  }
  return symbols;
}

/** Goes through rows of the page in strips. `step` is the number of page pixels to one of the network's. */
async function detectInBand(
  ink: Raster,
  top: number,
  bottom: number,
  step: number,
  detector: Detector,
): Promise<Found[]> {
  const width = roundUp(ink.width / step);
  const rows = Math.ceil((bottom - top) / step);
  const stripRows = Math.ceil(rows / Math.ceil((rows * width) / STRIP_PIXELS));
  const symbols: Found[] = [];
  for (let from = 0; from < rows; from += stripRows) {
    const start = Math.max(0, from - OVERLAP_PX);
    const height = roundUp(Math.min(rows, from + stripRows + OVERLAP_PX) - start);
    const originY = top + start * step;
    const found = await detector.run(sampleStrip(ink, originY, step, width, height), width, height);
    // A symbol on the seam may be kept twice; each stage thins out its own kind.
    const isInStrip = ([, , y = 0]: Float32Array): boolean => start + y >= from - 2 && start + y < from + stripRows + 2;
    symbols.push(...found.filter(isInStrip).map((row) => readRow(row, originY, step)));
  }
  return symbols;
}

function sampleStrip(
  { width: pageWidth, height: pageHeight, data }: Raster,
  originY: number,
  step: number,
  width: number,
  height: number,
): Float32Array {
  const strip = new Float32Array(width * height);
  for (let row = 0; row < height; row++) {
    const y = Math.max(0, originY + (row + 0.5) * step - 0.5);
    if (y >= pageHeight - 1) break;
    const [line, down] = [Math.floor(y) * pageWidth, y % 1];
    for (let column = 0; column < width; column++) {
      const x = Math.max(0, (column + 0.5) * step - 0.5);
      if (x >= pageWidth - 1) break;
      const at = line + Math.floor(x);
      const across = x - Math.floor(x);
      const upper = data[at]! + (data[at + 1]! - data[at]!) * across;
      const lower = data[at + pageWidth]! + (data[at + pageWidth + 1]! - data[at + pageWidth]!) * across;
      strip[row * width + column] = (upper + (lower - upper) * down) / 255;
    }
  }
  return strip;
}

const roundUp = (pixels: number): number => Math.ceil(pixels / 32) * 32;
