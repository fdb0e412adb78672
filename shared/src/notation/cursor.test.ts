import { expect, test } from 'vitest';
import { toTimeline } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { cursorX, placeAt } from './cursor';

test('the cursor goes back with a repeat', () => {
  const timeline = toTimeline(buildScore([[note('C4', 1)], [note('D4', 1)]], [{}, { repeatEnd: true }]));
  expect([3, 4.5].map((seconds) => placeAt(timeline, seconds))).toEqual([
    { bar: 1, time: 0.5 },
    { bar: 0, time: 0.25 },
  ]);
});

test('it is on each note as it sounds, and stops at the bar line', () => {
  const bar = {
    right: 100,
    columns: [
      { time: 0, x: 10 },
      { time: 0.25, x: 50 },
      { time: 1, x: 100 },
    ],
  };
  expect([0, 0.125, 0.25, 1, 2].map((time) => cursorX(bar, time))).toEqual([10, 30, 50, 100, 100]);
});

test('it waits with a fermata', () => {
  const timeline = toTimeline(buildScore([[note('C4', 4, { fermata: true }), note('D4'), note('E4', 2)]]));
  expect([0.5, 1, 1.5].map((seconds) => placeAt(timeline, seconds).time)).toEqual([0.125, 0.25, 0.5]);
});
