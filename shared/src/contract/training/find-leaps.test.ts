import { expect, test } from 'vitest';
import { readAbc } from '../../abc-reader';
import { findLines } from '../../score';
import { pitchName } from '../../theory';
import { buildEarTest, findLeaps, rightOption } from './index';

function leapsIn(body, line = 0) {
  const { score } = readAbc(`X:1\nM:4/4\nL:1/4\nK:D\n${body}\n`);
  return findLeaps(score, findLines(score)[line].id);
}
const described = (leaps) =>
  leaps.map(({ item, from, to, bar }) => `${bar}: ${pitchName(from)} ${pitchName(to)} ${item}`);

test('repeated and tied notes, long rests and an augmented second give no interval', () => {
  expect(described(leapsIn('D D A2- | A F z2 | z4 | _B c G c |]'))).toEqual([
    '1: D4 A4 P5',
    '2: A4 F#4 m3',
    '4: C#5 G4 TT',
    '4: G4 C#5 TT',
  ]);
});

test('the alto of a hymn is followed through the chords it shares with the soprano', () => {
  expect(described(leapsIn('[DA] [EA] [GB] [Fd] |]', 1))).toEqual(['1: D4 E4 M2', '1: E4 G4 m3', '1: G4 F#4 m2']);
});

test('a test from a part asks its own notes, beyond the level too, and never the same twice running', () => {
  const leaps = leapsIn('D c d2 |]');
  const questions = buildEarTest({ category: 'intervals', level: 'easy', seed: 1, leaps });
  const heard = questions.map((question) =>
    rightOption(question)
      .sound.flatMap(({ notes }) => notes)
      .join(' '),
  );
  expect(new Set(heard)).toEqual(new Set(['D4 C#5', 'C#5 D5']));
  expect(heard.filter((notes, index) => notes === heard[index - 1])).toEqual([]);
  expect(questions.map(({ options, bar }) => [options.length, bar])).toEqual(Array(10).fill([3, 1]));
});
