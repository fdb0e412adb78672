import { expect, test } from 'vitest';
import { WHOLE } from '../decode-rhythm/ticks';
import { doubtsAbout, noticesAbout } from './doubts';

function bar({ ticks = WHOLE, margin = 9, doubt = 0, dropCost = 9 }) {
  const figure = { heads: [{ doubt }], keepCost: 0, dropCost, isSmall: false };
  return {
    metre: { beats: 4, beatType: 4 },
    reading: { figures: [figure] },
    rhythm: { ticks, margin, silenceCost: 0, timed: [{ figure }] },
  };
}

test.each([
  ['a clear bar', {}, []],
  ['a beat too many', { ticks: 1.25 * WHOLE }, ['bar-too-long']],
  ['a beat too few', { ticks: 0.75 * WHOLE }, ['bar-too-short']],
  ['two rhythms that fit alike', { margin: 0.5 }, ['rhythm-guessed']],
  ['a faint note', { dropCost: 0.3 }, ['note-unclear']],
  ['a head between line and space', { doubt: 0.45 }, ['pitch-unclear']],
])('%s', (_, settings, reasons) => {
  expect(doubtsAbout(bar(settings), false).map(({ reason }) => reason)).toEqual(reasons);
});

test('an upbeat is not too short', () => {
  expect(doubtsAbout(bar({ ticks: WHOLE / 4 }), true)).toEqual([]);
});

test('only a page with most of its bars in doubt is called guessed', () => {
  const timed = [1, 1, 1, 2, 2, 2].map((page) => ({ system: { page, skipped: [] } }));
  const bars = [1, 0, 0, 1, 1, 0].map((isDoubtful) => (isDoubtful ? { doubts: [{}] } : {}));
  expect(noticesAbout(timed, bars)).toEqual([{ page: 2, kind: 'mostly-guessed' }]);
});
