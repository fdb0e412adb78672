import { expect, test } from 'vitest';
import { toTimeline } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { PIANO } from '../theory';
import { Player } from './player';

// Bars 0 1 2 1 2 3, two seconds each. Playing itself is tested in a browser.
const timeline = toTimeline(
  buildScore(Array(4).fill([note('C4', 1)]), [{}, { repeatStart: true }, { repeatEnd: true }]),
);

const settings = { speed: 1, transposition: 0, instrument: PIANO };
const resting = (changes) => new Player({ isSupported: () => false }, timeline, { ...settings, ...changes });

test.each([
  { name: 'stays in the first pass', from: 2, bar: 1, seconds: 2 },
  { name: 'stays in the second pass', from: 3, bar: 2, seconds: 8 },
  { name: 'leaves the repeat', from: 1, bar: 3, seconds: 10 },
])('a tap on a bar $name', ({ from, bar, seconds }) => {
  const player = resting();
  player.seekToPlayedBar(from);
  player.seekToBar(bar);
  expect([player.position(), player.getState().status]).toEqual([seconds, 'paused']);
});

test('a new loop is started from its beginning, can be led into, and cannot be left at its end', () => {
  const player = resting();
  player.configure({ ...settings, loop: { from: 2, to: 3 } });
  const positions = [player.position()];
  for (const bar of [0, 3]) {
    player.seekToBar(bar);
    positions.push(player.position());
  }
  expect(positions).toEqual([4, 0, 4]);
});

test('at rest the state shows the first round', () => {
  const player = resting();
  player.configure({ ...settings, rounds: [{ speed: 0.5, transposition: -2 }] });
  expect(player.getState()).toMatchObject({ status: 'idle', pass: 0, speed: 0.5, transposition: -2 });
});

test('after an edit the player is in the same bar, or in the last if that is gone', () => {
  const player = resting();
  player.seek(11);
  const places = [4, 2].map((count) => {
    player.setTimeline(toTimeline(buildScore(Array(count).fill([note('C4', 2)]))));
    return player.position();
  });
  expect(places).toEqual([3.5, 1.5]);
});
