import { expect, test } from 'vitest';
import { matchBars } from './match-bars';
import { readAbc } from './read-abc';

const read = (music) => readAbc(`X:1\nM:2/4\nL:1/4\nK:C\n${music}|]\n`).score;
const box = (x) => ({ page: 1, x, y: 0, width: 0.1, height: 0.1 });
const firstEvent = (score, bar) => score.parts[0].staves[0].measures[bar].voices[0].events[0];

/** As the recogniser would give it: every bar and first note has a place, and every bar a doubt. */
function scanned(music) {
  const score = read(music);
  for (const [index, bar] of score.bars.entries()) {
    Object.assign(bar, { boxes: [box(index / 10)], doubts: [{ reason: 'rhythm-mismatch', confidence: 0.5 }] });
    firstEvent(score, index).box = box(index / 10);
  }
  return score;
}

test.each([
  { name: 'a changed note', before: 'CD|EF|GA', after: 'CD|EG|GA', ids: 'b1 b2 b3' },
  { name: 'an inserted bar', before: 'CD|EF|GA', after: 'CD|cc|EF|GA', ids: 'b1 b4 b2 b3' },
  { name: 'a deleted bar', before: 'CD|EF|GA', after: 'CD|GA', ids: 'b1 b3' },
  { name: 'one bar deleted and another added', before: 'CD|EF|GA|Bc', after: 'EF|GA|Bc|dd', ids: 'b2 b3 b4 b5' },
  { name: 'a bar split in two', before: 'CD|EFGG|AB', after: 'CD|EF|GG|AB', ids: 'b1 b2 b4 b3' },
  { name: 'a change among equal bars', before: 'CC|CC|CC|CC', after: 'CC|DD|CC|CC', ids: 'b1 b2 b3 b4' },
  { name: 'a transposition', before: 'CD|EF', after: 'DE|FG', ids: 'b1 b2' },
])('ids survive $name', ({ before, after, ids }) => {
  expect(
    matchBars(scanned(before), read(after))
      .bars.map(({ id }) => id)
      .join(' '),
  ).toBe(ids);
});

test('an untouched bar keeps its doubts and places; a corrected one only its own place; a new one has none', () => {
  const score = matchBars(scanned('CD|EF|GA'), read('cc|CD|EG|GA'));
  expect(score.bars.map(({ boxes }) => boxes?.[0].x)).toEqual([undefined, 0, 0.1, 0.2]);
  expect(score.bars.map(({ doubts }) => doubts?.length)).toEqual([undefined, 1, undefined, 1]);
  expect([0, 1, 2, 3].map((bar) => firstEvent(score, bar).box?.x)).toEqual([undefined, 0, undefined, 0.2]);
});
