import { expect, test } from 'vitest';
import { encodeWav } from './wav';

test('channels are interleaved, and a sample beyond full scale is clipped', () => {
  const { buffer } = encodeWav([Float32Array.of(1, -3), Float32Array.of(0, 0.5)], 8000);
  const view = new DataView(buffer);
  expect([view.getUint16(22, true), view.getUint32(28, true), view.getUint32(40, true)]).toEqual([2, 32_000, 8]);
  expect([...new Int16Array(buffer, 44)]).toEqual([32_767, 0, -32_767, 16_384]);
});
