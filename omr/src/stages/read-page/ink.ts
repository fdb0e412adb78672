import type { Point, Raster } from '../../image/raster';

/** Low enough for a hairline that falls between two pixels. */
const FAINT = 60;

export function inkAt({ width, height, data }: Raster, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : data[Math.floor(y) * width + Math.floor(x)]!;
}

/** The share of the rows between two heights that have ink within `reach` of x. */
export function verticalCover(ink: Raster, x: number, reach: number, fromY: number, toY: number): number {
  const [top, bottom] = [Math.min(fromY, toY), Math.max(fromY, toY)];
  let covered = 0;
  let rows = 0;
  for (let y = top; y <= bottom; y++, rows++) {
    if (firstInkX(ink, x - reach, x + reach, y) !== undefined) covered++;
  }
  return covered / rows;
}

/** The share of a row between two x positions that has ink. */
export function levelCover(ink: Raster, fromX: number, toX: number, y: number): number {
  let covered = 0;
  let columns = 0;
  for (let x = fromX; x <= toX; x++, columns++)
    if (Math.max(inkAt(ink, x, y - 0.5), inkAt(ink, x, y + 0.5)) > FAINT) covered++;
  return covered / columns;
}

export function firstInkX(ink: Raster, fromX: number, toX: number, y: number): number | undefined {
  for (let x = Math.floor(fromX); x <= toX; x++) if (inkAt(ink, x, y) > FAINT) return x;
  return undefined;
}

/** The share of a left-to-right line that runs through solid ink. */
export function solidCover(ink: Raster, from: Point, to: Point): number {
  let covered = 0;
  let samples = 0;
  for (let x = from.x; x <= to.x; x++, samples++) {
    if (inkAt(ink, x, from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x)) > 2 * FAINT) covered++;
  }
  return samples === 0 ? 0 : covered / samples;
}

/** Where a level line, solid or broken by gaps of up to `maxGap`, ends. */
export function lineEnd(ink: Raster, from: Point, maxGap: number): number {
  let end = from.x;
  for (let x = from.x; x - end <= maxGap && x < ink.width; x++) {
    if (Math.max(inkAt(ink, x, from.y - 1), inkAt(ink, x, from.y), inkAt(ink, x, from.y + 1)) > FAINT) end = x;
  }
  return end;
}
