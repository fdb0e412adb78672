import { expect, test } from 'vitest';
import { check } from './check';
import { buildScore, note, rest, TRIPLET } from './testing/build-score';

const full = [note('C4', 1)];
const threeBeats = [note('C4', 2, { dots: 1 })];
const twoOfThree = [note('C4', 4, { tuplet: TRIPLET }), note('D4', 4, { tuplet: TRIPLET })];

test.each([
  ['full bars and a whole-bar rest', [full, [rest(1, { wholeBar: true })]], [], []],
  ['an upbeat that the last bar completes', [[note('G3')], full, threeBeats], [{ partial: 'pickup' }], []],
  ['a bar split in two', [threeBeats, [note('G3')], full], [{}, { partial: 'split' }], []],
  ['a short bar', [threeBeats, full], [], ['short-measure 0']],
  ['an overfull bar', [full, [...full, note('D4')]], [], ['overfull-measure 1']],
  ['two thirds of a triplet', [twoOfThree], [], ['short-measure 0', 'incomplete-tuplet 0']],
  ['a tie to another pitch', [[note('C4-', 1)], [note('D4', 1)]], [], ['loose-tie 0']],
  ['an open repeat', [full, full], [{}, { repeatStart: true }], ['unclosed-repeat 1']],
  ['an ending with no repeat', [full], [{ ending: [1] }], ['ending-without-repeat 0']],
  ['D.S. with no segno', [full], [{ jump: 'dal-segno' }], ['missing-jump-target 0']],
  ['two bars with one id', [full, full], [{}, { id: 'b1' }], ['duplicate-bar-id 1']],
])('%s', (_, measures, bars, expected) => {
  expect(check(buildScore(measures, bars)).map(({ code, bar }) => `${code} ${bar}`)).toEqual(expected);
});

test('a staff that runs out is named', () => {
  expect(check(buildScore([full, full], [], [full]))[0]).toMatchObject({ code: 'measure-count', part: 0, staff: 1 });
});
