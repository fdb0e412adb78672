import { expect, test } from 'vitest';
import { addTap, tappedBpm } from './tempo';

test.each([
  { name: 'one tap is no tempo', tapsMs: [0], bpm: undefined },
  { name: 'uneven taps give their mean', tapsMs: [0, 480, 1030, 1500], bpm: 120 },
  { name: 'taps older than five seconds are forgotten', tapsMs: [0, 300, 6000, 7000], bpm: 60 },
  { name: 'the slowest tempo can be tapped', tapsMs: [0, 3000, 6000], bpm: 20 },
  { name: 'a double tap stays in range', tapsMs: [0, 0], bpm: 250 },
])('$name', ({ tapsMs, bpm }) => {
  expect(tappedBpm(tapsMs.reduce(addTap, []))).toBe(bpm);
});
