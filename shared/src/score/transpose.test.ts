import { expect, test } from 'vitest';
import { buildScore, note } from './testing/build-score';
import { randomScore } from './testing/random-score';
import { toTimeline } from './timeline';
import { transpose } from './transpose';

const score = buildScore([[note('C4 F#4', 2, { chordSymbol: 'F#m7b5/C' }), note('Bb4', 2, { chordSymbol: 'N.C.' })]]);

test('notes, key and chord symbols move by one spelled interval', () => {
  const expected = buildScore([
    [note('Eb4 A4', 2, { chordSymbol: 'Am7b5/Eb' }), note('Db5', 2, { chordSymbol: 'N.C.' })],
  ]);
  expected.parts[0].staves[0].key = { fifths: -3 };
  expect(transpose(score, 3)).toEqual(expected);
});

test('there and back gives the same score', () => {
  for (let semitones = -12; semitones <= 12; semitones++)
    expect(transpose(transpose(score, semitones), -semitones)).toEqual(score);
});

test('any score sounds the same but higher or lower, through its key changes and ties', () => {
  for (let seed = 0; seed < 50; seed++) {
    const [source, semitones] = [randomScore(seed, true), (seed % 25) - 12];
    const shifted = toTimeline(source).notes.map((one) => ({ ...one, midi: one.midi + semitones }));
    expect(toTimeline(transpose(source, semitones)).notes, `seed ${seed}`).toEqual(shifted);
  }
});
