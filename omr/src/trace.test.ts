import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRaster } from './image/raster';
import { createTrace } from './trace';

test('draws coloured marks over ink shown dark on light, whatever a label says', async () => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-trace-'));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  await createTrace(path.join(dir, 'new')).draw({
    page: 2,
    stage: 'heads',
    background: { ink: createRaster(60, 40) },
    marks: () => [
      { kind: 'dot', x: 5, y: 0, radius: 3, color: 'blue' },
      { kind: 'text', x: 5, y: 35, text: '<&\0' },
    ],
  });
  const pixels = await sharp(path.join(dir, 'new/page-2-heads.png')).removeAlpha().raw().toBuffer();
  expect([...pixels.subarray(0, 3), ...pixels.subarray(15, 18)]).toEqual([255, 255, 255, 0, 0, 255]);
});

test('without a folder the marks are not even built', async () => {
  const marks = vi.fn();
  await createTrace().draw({ page: 1, stage: 'heads', background: createRaster(1, 1), marks });
  expect(marks).not.toHaveBeenCalled();
});
