import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dilate } from './morphology';
import { crop, turnQuarter, valueAt } from './raster';
import { resize } from './resize';
import { findRidges } from './ridges';
import { warp } from './warp';

const raster = (...rows) => ({ width: rows[0].length, height: rows.length, data: Uint8Array.from(rows.flat()) });

test.each([3, 4, 5, 6, 7])('shrinking keeps all the ink of a hairline in row %i', (row) => {
  const page = raster(...Array.from({ length: 12 }, (_, y) => [y === row ? 240 : 0]));
  expect(resize(page, 1, 5).data.reduce((a, b) => a + b)).toBe(100);
});

test('enlarging keeps an even grey even', () => {
  expect(new Set(resize(raster([90, 90], [90, 90]), 7, 5).data)).toEqual(new Set([90]));
});

test('a quarter turn is clockwise', () => {
  expect(turnQuarter(raster([1, 2, 3], [4, 5, 6]))).toEqual(raster([4, 1], [5, 2], [6, 3]));
});

test('a crop is blank beyond the picture', () => {
  expect(crop(raster([1, 2], [3, 4]), { left: -1, top: 1, width: 4, height: 2 })).toEqual(
    raster([0, 3, 4, 0], [0, 0, 0, 0]),
  );
});

test('a warp reads between pixels', () => {
  const ramp = raster(...Array.from({ length: 8 }, () => [0, 20, 40, 60, 80, 100, 120, 140]));
  expect(warp(ramp, 3, 1, (x, y) => ({ x: x + 2.25, y: y + 3 }))).toEqual(raster([45, 65, 85]));
});

test('a ridge is placed to a fraction of a pixel', () => {
  const [ridge, ...others] = findRidges(Float32Array.of(0, 0, 0, 100, 100, 0, 0, 0, 3, 0, 0), 2, 10);
  expect([ridge, others]).toEqual([{ at: 4, strength: 100, thickness: 2 }, []]);
});

test('dilation is the maximum over a square', () => {
  const pixels = fc.uint8Array({ minLength: 63, maxLength: 63 });
  const property = fc.property(pixels, fc.integer({ min: 1, max: 6 }), (data, radius) => {
    const image = { width: 9, height: 7, data };
    const offsets = Array.from({ length: 2 * radius + 1 }, (_, i) => i - radius);
    const slowly = data.map((_, i) =>
      Math.max(...offsets.flatMap((dx) => offsets.map((dy) => valueAt(image, (i % 9) + dx, Math.floor(i / 9) + dy)))),
    );
    expect(dilate(image, radius).data).toEqual(slowly);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
