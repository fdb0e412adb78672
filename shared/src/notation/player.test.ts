import { expect, test } from 'vitest';
import { toTimeline } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { PIANO } from '../theory';
import { Player } from './player';

// Bars 0 1 2 1 2 3, two seconds each. Playing itself is tested in a browser.
const timeline = toTimeline(
  buildScore(Array(4).fill([note('C4', 1)]), [{}, { repeatStart: true }, { repeatEnd: true }]),
);

test.each([
  { name: 'stays in the first pass', from: 2, bar: 1, seconds: 2 },
  { name: 'stays in the second pass', from: 3, bar: 2, seconds: 8 },
  { name: 'leaves the repeat', from: 1, bar: 3, seconds: 10 },
])('a tap on a bar $name', ({ from, bar, seconds }) => {
  const player = new Player({ isSupported: () => false }, timeline, { speed: 1, transposition: 0, instrument: PIANO });
  player.seekToPlayedBar(from);
  player.seekToBar(bar);
  expect([player.position(), player.getState().status]).toEqual([seconds, 'paused']);
});
