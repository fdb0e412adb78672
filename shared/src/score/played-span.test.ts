import { expect, test } from 'vitest';
import { playedSpan } from './played-span';
import { buildScore, note } from './testing/build-score';
import { toTimeline } from './timeline';

// Played as 0 1 2 3 1 2 4 5.
const signs = [{}, { repeatStart: true }, {}, { ending: [1], repeatEnd: true }, { ending: [2] }, {}];
const timeline = toTimeline(buildScore(Array(6).fill([note('C4', 1)]), signs));

test.each([
  ['inside a repeat is played once', 1, 3, [1, 2]],
  ['that is the whole repeat is played once', 1, 4, [1, 2, 3]],
  ['that leads out of a repeat takes the second ending', 2, 6, [2, 4, 5]],
  ['around a repeat takes it', 0, 6, [0, 1, 2, 3, 1, 2, 4, 5]],
])('a loop %s', (_, from, to, bars) => {
  const span = playedSpan(timeline, { from, to });
  expect(timeline.bars.slice(span.from, span.to).map(({ bar }) => bar)).toEqual(bars);
});

test('bars that the score does not have are no loop', () => {
  expect(playedSpan(timeline, { from: 6, to: 8 })).toBeUndefined();
});
