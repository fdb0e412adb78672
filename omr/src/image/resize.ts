import { createRaster, type Raster } from './raster';

/** Area averaging when shrinking, so thin lines fade evenly instead of dropping out; bicubic when enlarging. */
export function resize(source: Raster, width: number, height: number): Raster {
  const across = filterFor(source.width, width);
  const down = filterFor(source.height, height);
  const { data, width: sourceWidth } = source;
  const result = createRaster(width, height);
  const out = new Uint8ClampedArray(result.data.buffer);
  const row = new Float32Array(sourceWidth);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    for (let tap = y * down.taps; tap < (y + 1) * down.taps; tap++) {
      const weight = down.weights[tap]!;
      if (weight === 0) continue;
      const start = down.indices[tap]! * sourceWidth;
      for (let x = 0; x < sourceWidth; x++) row[x] = row[x]! + weight * data[start + x]!;
    }
    const { taps, weights, indices } = across;
    for (let x = 0, tap = 0; x < width; x++) {
      let sum = 0;
      for (const end = tap + taps; tap < end; tap++) sum += weights[tap]! * row[indices[tap]!]!;
      out[y * width + x] = sum;
    }
  }
  return result;
}

/** Averages blocks of 2 x 2 pixels. An odd last row or column is dropped. */
export function halve({ width, height, data }: Raster): Raster {
  const half = createRaster(width >> 1, height >> 1);
  const out = half.data;
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let at = 2 * y * width, end = to + half.width; to < end; to++, at += 2) {
      out[to] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]! + 2) >> 2;
    }
  }
  return half;
}

/** The Catmull-Rom kernel. */
export function cubicWeight(distance: number): number {
  const d = Math.abs(distance);
  if (d < 1) return (1.5 * d - 2.5) * d * d + 1;
  return d < 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;
}

function filterFor(from: number, to: number): { taps: number; indices: Int32Array; weights: Float32Array } {
  const step = from / to;
  const shrinks = step >= 1;
  const taps = shrinks ? Math.ceil(step) + 1 : 4;
  const indices = new Int32Array(to * taps);
  const weights = new Float32Array(to * taps);
  for (let i = 0; i < to; i++) {
    const centre = (i + 0.5) * step - 0.5;
    const first = shrinks ? Math.floor(i * step) : Math.floor(centre) - 1;
    for (let tap = 0; tap < taps; tap++) {
      const at = first + tap;
      const overlap = Math.max(0, Math.min(at + 1, (i + 1) * step) - Math.max(at, i * step));
      indices[i * taps + tap] = Math.min(from - 1, Math.max(0, at));
      weights[i * taps + tap] = shrinks ? overlap / step : cubicWeight(at - centre);
    }
  }
  return { taps, indices, weights };
}
