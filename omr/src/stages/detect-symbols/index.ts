import type { Detector } from '../../model/detector';
import type { PreparedPage } from '../prepare-page';
import { type Found, readRow } from './symbol';

/** Bounds the network's memory, whatever the size of the page. */
const STRIP_PIXELS = 1_500_000;
/** Context shared between strips: a little more than the longest stem. */
const OVERLAP_PX = 96;
const MARGIN_SPACES = 10;

/** Runs the network over the part of the page that has staves, in horizontal strips. */
export async function detectSymbols({ ink, staves, staffSpacePx }: PreparedPage, detector: Detector): Promise<Found[]> {
  const margin = MARGIN_SPACES * staffSpacePx;
  const top = Math.max(0, Math.floor(Math.min(...staves.map((staff) => staff.lines[0])) - margin));
  const bottom = Math.min(ink.height, Math.ceil(Math.max(...staves.map((staff) => staff.lines[4])) + margin));
  const width = roundUp(ink.width);
  const stripHeight = Math.ceil((bottom - top) / Math.ceil(((bottom - top) * width) / STRIP_PIXELS));

  const symbols: Found[] = [];
  for (let from = top; from < bottom; from += stripHeight) {
    const start = Math.max(top, from - OVERLAP_PX);
    const height = roundUp(Math.min(bottom, from + stripHeight + OVERLAP_PX) - start);
    const strip = new Float32Array(width * height);
    for (let y = 0; y < Math.min(height, ink.height - start); y++) {
      for (let x = 0; x < ink.width; x++) strip[y * width + x] = ink.data[(start + y) * ink.width + x]! / 255;
    }
    const found = (await detector.run(strip, width, height)).map((row) => readRow(row, start));
    // A symbol on the seam may be kept twice; each stage thins out its own kind.
    symbols.push(...found.filter(({ y }) => y >= from - 2 && y < from + stripHeight + 2));
  }
  return symbols;
}

const roundUp = (pixels: number): number => Math.ceil(pixels / 32) * 32;
