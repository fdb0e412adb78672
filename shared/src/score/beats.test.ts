import { expect, test } from 'vitest';
import { beatsOf, countInTo } from './beats';
import { buildScore, note } from './testing/build-score';
import { toTimeline } from './timeline';

const firstBar = (metre, events, partial) => {
  const [beats, beatType] = metre.split('/').map(Number);
  return toTimeline(buildScore([events], [{ metre: { beats, beatType }, partial }])).bars[0];
};
const counted = (beats) =>
  beats
    .filter((one) => !one.dividesSeconds)
    .map(({ count, startSeconds }) => `${count}@${startSeconds}`)
    .join(' ');
const dottedHalf = note('C4', 2, { dots: 1 });

test.each([
  ['3/4 has three beats', '3/4', [dottedHalf], undefined, '1@0 2@0.5 3@1'],
  ['6/8 has two', '6/8', [dottedHalf], undefined, '1@0 2@0.75'],
  ['an upbeat is the end of a bar', '4/4', [note('C4', 4, { dots: 1 })], 'pickup', '4@0.25'],
  ['a fermata holds the beat back', '2/4', [note('C4', 4, { fermata: true }), note('C4', 4)], undefined, '1@0 2@1'],
])('%s', (_, metre, events, partial, expected) => {
  expect(counted(beatsOf(firstBar(metre, events, partial)))).toBe(expected);
});

test.each([
  ['a full bar', '4/4', [note('C4', 1)], undefined, '1@-2 2@-1.5 3@-1 4@-0.5'],
  ['two bars of two', '6/8', [dottedHalf], undefined, '1@-3 2@-2.25 1@-1.5 2@-0.75'],
  ['up to the upbeat', '4/4', [note('C4', 4)], 'pickup', '1@-1.5 2@-1 3@-0.5'],
  [
    'up to an upbeat between beats',
    '3/4',
    [note('C4', 8)],
    'pickup',
    '1@-2.75 2@-2.25 3@-1.75 1@-1.25 2@-0.75 3@-0.25',
  ],
])('the count-in is %s', (_, metre, events, partial, expected) => {
  expect(counted(countInTo(firstBar(metre, events, partial)))).toBe(expected);
});
