/**
 * An 8-bit grey picture, row by row from the top left.
 * Coordinates are continuous: pixel (i, j) covers [i, i + 1) x [j, j + 1), so its centre is at i + 0.5.
 */
export interface Raster {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Point {
  x: number;
  y: number;
}

export function createRaster(width: number, height: number, fill = 0): Raster {
  const data = new Uint8Array(width * height);
  return { width, height, data: fill ? data.fill(fill) : data };
}

export function invert({ width, height, data }: Raster): Raster {
  const inverted = createRaster(width, height);
  for (let i = 0; i < data.length; i++) inverted.data[i] = 255 - data[i]!;
  return inverted;
}

/** Turns clockwise by 90 degrees: the point (x, y) moves to (height - y, x). */
export function turnQuarter({ width, height, data }: Raster): Raster {
  const turned = createRaster(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.data[x * height + height - 1 - y] = data[y * width + x]!;
  }
  return turned;
}

/** Whole pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Whatever part of the box lies outside the picture is 0. */
export function crop(source: Raster, { left, top, width, height }: Box): Raster {
  const cropped = createRaster(width, height);
  const [from, to] = [Math.max(0, left), Math.min(source.width, left + width)];
  for (let y = Math.max(0, top); y < Math.min(source.height, top + height) && from < to; y++) {
    const row = source.data.subarray(y * source.width + from, y * source.width + to);
    cropped.data.set(row, (y - top) * width + from - left);
  }
  return cropped;
}

/** The value of the pixel that holds a point; 0 outside the picture. */
export function valueAt({ width, height, data }: Raster, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? data[(y | 0) * width + (x | 0)]! : 0;
}
