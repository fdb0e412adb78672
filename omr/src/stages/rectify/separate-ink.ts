import { close } from '../../image/close';
import { createRaster, type Point, type Raster } from '../../image/raster';
import { resize } from '../../image/resize';
import { clamp } from '../../image/statistics';

/** The paper's brightness is measured on blocks this wide, which averages out the noise. */
const BLOCK_PX = 3;
/** No printed symbol holds a square of this radius, so anything that does is shadow or table. */
const PAPER_RADIUS_SPACES = 1.7;
/** Dividing by less would turn the noise on a dark table into ink. */
const DARKEST_PAPER = 40;

/**
 * Divides a dark-on-light page by the local brightness of its paper, then stretches the contrast found around
 * `staffPoints`. In the result 0 is paper and 255 is full ink.
 */
export function separateInk(page: Raster, spacePx: number, staffPoints: readonly Point[]): Raster {
  const { width, height, data } = page;
  const blocks = resize(page, Math.ceil(width / BLOCK_PX), Math.ceil(height / BLOCK_PX));
  const paper = resize(close(blocks, Math.round((PAPER_RADIUS_SPACES * spacePx) / BLOCK_PX)), width, height).data;
  const ink = createRaster(width, height);
  const out = ink.data;
  for (let i = 0; i < data.length; i++) {
    const darkness = paper[i]! - data[i]!;
    if (darkness > 0) out[i] = (255 * darkness) / Math.max(DARKEST_PAPER, paper[i]!);
  }

  const quantile = quantilesAround(ink, staffPoints, Math.round(4 * spacePx));
  // Even on a crowded staff most pixels are paper, and the darkest hundredth lie inside note heads.
  const floor = 2 * quantile(0.45) - quantile(0.2);
  const full = Math.max(floor + 30, 0.96 * quantile(0.99));
  const stretched = Uint8Array.from({ length: 256 }, (_, v) =>
    clamp((255 * (v - floor)) / (full - floor) + 0.5, 0, 255),
  );
  for (let i = 0; i < out.length; i++) out[i] = stretched[out[i]!]!;
  return ink;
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
