import { createRaster, invert, type Raster } from './raster';

/** The darkest value within a square of this radius. */
export function erode(source: Raster, radius: number): Raster {
  return invert(dilate(invert(source), radius));
}

/** The brightest value within a square of this radius. */
export function dilate(source: Raster, radius: number): Raster {
  return dilateRowsAndTranspose(dilateRowsAndTranspose(source, radius), radius);
}

/** Van Herk's running maximum: three comparisons a pixel whatever the radius. */
function dilateRowsAndTranspose({ width, height, data }: Raster, radius: number): Raster {
  const size = 2 * radius + 1;
  const length = Math.ceil((width + 2 * radius) / size) * size;
  const [row, rising, falling] = [new Uint8Array(length), new Uint8Array(length), new Uint8Array(length)];
  const result = createRaster(height, width);
  for (let y = 0; y < height; y++) {
    row.set(data.subarray(y * width, (y + 1) * width), radius);
    for (let start = 0; start < length; start += size) {
      for (let i = start, j = start + size - 1, up = 0, down = 0; j >= start; i++, j--) {
        rising[i] = up = Math.max(up, row[i]!);
        falling[j] = down = Math.max(down, row[j]!);
      }
    }
    for (let x = 0; x < width; x++) result.data[x * height + y] = Math.max(falling[x]!, rising[x + size - 1]!);
  }
  return result;
}
