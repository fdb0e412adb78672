import { INTERVALS, noteName } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { identifyInterval, inversionOf } from './identify-interval';

test.each([
  { low: 63, high: 70, name: 'Eb P5 0' },
  { low: 60, high: 74, name: 'C M9 0' },
  { low: 60, high: 76, name: 'C M3 1' },
  { low: 60, high: 84, name: 'C P8 1' },
])('$low to $high is $name', ({ low, high, name }) => {
  const { root, interval, octaves } = identifyInterval(low, high);
  expect(`${noteName(root)} ${interval.id} ${octaves}`).toBe(name);
});

test('inversions', () => {
  expect(INTERVALS.map((interval) => inversionOf(interval).id).join(' ')).toBe(
    'P8 M7 m7 M6 m6 P5 TT P4 M3 m3 M2 m2 P1 M7 m7',
  );
});
