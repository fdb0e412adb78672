import { expect, test } from 'vitest';
import { makeLoop, trimLead } from './shape-sample';

const RATE = 44_100;
const tone = (hz, seconds) =>
  Float32Array.from({ length: seconds * RATE }, (_, i) => Math.sin((2 * Math.PI * hz * i) / RATE));

test('the silence that a decoder puts first is cut to a millisecond', () => {
  const samples = new Float32Array(RATE);
  samples.set(tone(440, 0.5), 1105);
  expect(RATE - trimLead(samples, RATE).length).toBeCloseTo(1105 - 44, -1);
});

test.each([41.2, 261.6, 1975.5])('a loop at %d Hz has no click and no dip', (hz) => {
  const samples = tone(hz, 2.6);
  const { startSeconds, endSeconds } = makeLoop(samples, RATE);
  const [start, end] = [startSeconds, endSeconds].map((seconds) => Math.round(seconds * RATE));
  expect(samples[end - 1]).toBeCloseTo(samples[start - 1], 3);
  for (let at = start; at + 2205 < end; at += 2205)
    expect(Math.max(...samples.subarray(at, at + 2205))).toBeCloseTo(1, 1);
});

test('a sample that is too short is not looped', () => {
  expect(makeLoop(tone(440, 1), RATE)).toBeUndefined();
});
