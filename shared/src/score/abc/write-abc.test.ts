import { expect, test } from 'vitest';
import { fraction } from '../fraction';
import { buildScore, note, rest, TRIPLET } from '../testing/build-score';
import { writeAbc } from './write-abc';

const triplet = ['C5', 'D5', 'E5'].map((name) => note(name, 8, { tuplet: TRIPLET }));
const tune = buildScore(
  [
    [note('F#4', 8), note('G4', 8), ...triplet, note('C4 E4-', 2)],
    [note('E4', 2, { duration: fraction(5, 8) }), rest(4, { duration: fraction(3, 8) })],
  ],
  [{ repeatStart: true, tempo: { bpm: 96 } }, { repeatEnd: true }],
);

test('a melody is written as a person would write it', () => {
  expect(writeAbc({ ...tune, title: 'Air' }).text).toBe(
    'X:1\nT:Air\nM:4/4\nL:1/8\nQ:1/4=96\nK:C\n|: ^FG (3cde [CE-]4 | E4- E z3 :|\n',
  );
});

test('each event has its range in the text, also one that takes two notes', () => {
  const { text, ranges } = writeAbc(tune);
  expect(ranges.map(({ start, end }) => text.slice(start, end))).toEqual([
    '^F',
    'G',
    '(3c',
    'd',
    'e',
    '[CE-]4',
    'E4- E',
    'z3',
  ]);
  expect(ranges.at(-1).address).toEqual({ part: 0, staff: 0, bar: 1, voice: 0, event: 1 });
});

test('a system starts in the key in force there, and restates a tied accidental', () => {
  const score = buildScore([[note('C4', 1)], [note('G#4-', 1)], [note('G#4', 2), note('F#4', 2)]]);
  score.parts[0].staves[0].measures[1].key = { fifths: 1 };
  expect(writeAbc(score, { bars: { from: 2, to: 3 } }).text).toBe('X:1\nM:none\nL:1/8\nK:G\n[r:metre 4/4]^G4 F4 |\n');
});

test('bars outside the score are refused', () => {
  expect(() => writeAbc(tune, { bars: { from: 1, to: 3 } })).toThrow('not within a score of 2 bars');
});
