import { createRaster, type Point, type Raster } from './raster';
import { cubicWeight } from './resize';

export type PointMap = (x: number, y: number) => Point;

/** The map is evaluated on a mesh this fine and interpolated in between. */
const MESH_PX = 8;
const PHASES = 64;
const WEIGHTS = Float32Array.from({ length: 4 * PHASES }, (_, i) => cubicWeight((i & 3) - 1 - (i >> 2) / PHASES));

/** Bicubic resampling. `toSource` takes a point of the result to the source; outside the source is 0. */
export function warp(source: Raster, width: number, height: number, toSource: PointMap): Raster {
  const result = createRaster(width, height);
  const out = new Uint8ClampedArray(result.data.buffer);
  const meshRow = (y: number): Point[] =>
    Array.from({ length: Math.ceil(width / MESH_PX) + 1 }, (_, i) => toSource(i * MESH_PX + 0.5, y + 0.5));
  let lower = meshRow(0);
  for (let top = 0; top < height; top += MESH_PX) {
    const upper = lower;
    lower = meshRow(top + MESH_PX);
    for (let y = top; y < Math.min(height, top + MESH_PX); y++) {
      fillRow(source, out.subarray(y * width, (y + 1) * width), upper, lower, (y - top) / MESH_PX);
    }
  }
  return result;
}

function fillRow(source: Raster, row: Uint8ClampedArray, upper: Point[], lower: Point[], t: number): void {
  const { width, height, data } = source;
  for (let cell = 0, x = 0; x < row.length; cell++) {
    let sx = upper[cell]!.x * (1 - t) + lower[cell]!.x * t;
    let sy = upper[cell]!.y * (1 - t) + lower[cell]!.y * t;
    const dx = (upper[cell + 1]!.x * (1 - t) + lower[cell + 1]!.x * t - sx) / MESH_PX;
    const dy = (upper[cell + 1]!.y * (1 - t) + lower[cell + 1]!.y * t - sy) / MESH_PX;
    sx -= 0.5;
    sy -= 0.5;
    for (const end = Math.min(row.length, x + MESH_PX); x < end; x++, sx += dx, sy += dy) {
      if (!(sx >= 1 && sy >= 1 && sx < width - 2 && sy < height - 2)) continue;
      const ix = sx | 0;
      const iy = sy | 0;
      let at = iy * width + ix;
      // Most of a page is blank, and between four blank pixels the kernel could only add ringing.
      if ((data[at]! | data[at + 1]! | data[at + width]! | data[at + width + 1]!) === 0) continue;
      const px = ((sx - ix) * PHASES) << 2;
      const py = ((sy - iy) * PHASES) << 2;
      let value = 0;
      at -= width + 1;
      for (let tap = 0; tap < 4; tap++, at += width) {
        const near = WEIGHTS[px + 1]! * data[at + 1]! + WEIGHTS[px + 2]! * data[at + 2]!;
        value += WEIGHTS[py + tap]! * (near + WEIGHTS[px]! * data[at]! + WEIGHTS[px + 3]! * data[at + 3]!);
      }
      row[x] = value;
    }
  }
}
