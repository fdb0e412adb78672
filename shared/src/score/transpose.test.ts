import { expect, test } from 'vitest';
import { keyTonic, noteName, parsePitch, pitchName, spellScale, toMidi } from '../theory';
import expected from '../theory/fixtures/expected.json';
import { buildScore, note } from './testing/build-score';
import { randomScore } from './testing/random-score';
import { toTimeline } from './timeline';
import { respell, transpose } from './transpose';

const score = buildScore([[note('C4 F#4', 2, { chordSymbol: 'F#m7b5/C' }), note('Bb4', 2, { chordSymbol: 'N.C.' })]]);

test('notes, key and chord symbols move by one spelled interval', () => {
  const moved = buildScore([[note('Eb4 A4', 2, { chordSymbol: 'Am7b5/Eb' }), note('Db5', 2, { chordSymbol: 'N.C.' })]]);
  moved.parts[0].staves[0].key = { fifths: -3 };
  expect(transpose(score, 3)).toEqual(moved);
});

function inKey(name, notes) {
  const key = { fifths: expected.keys.find((one) => one.key === name).fifths, mode: name.split(' ')[1] };
  const tonic = noteName(keyTonic(key));
  const scale = spellScale(parsePitch(`${tonic}4`), key.mode === 'major' ? 'major' : 'harmonic-minor').map(pitchName);
  const source = buildScore([
    (notes?.split(' ') ?? scale).map((pitch) => note(pitch, 8, { chordSymbol: `${tonic}7` })),
  ]);
  source.parts[0].staves[0].key = key;
  return source;
}
const staffOf = ({ parts }) => parts[0].staves[0];
const pitchesOf = (source) => staffOf(source).measures[0].voices[0].events.map(({ notes }) => notes[0].pitch);
const SEMITONES = Array.from({ length: 25 }, (_, i) => i - 12);

test('key signatures and spelling are those of the theory tables', () => {
  for (const { from, semitones, fifths } of expected.transposedKeys) {
    const { key } = staffOf(transpose(inKey(from), semitones));
    // Six sharps and six flats are equally right.
    expect(Math.abs(fifths) === 6 ? [6, -6] : [fifths], `${from} by ${semitones}`).toContain(key.fifths);
  }
  for (const { from, notes, semitones, result } of expected.transposedMelodies)
    expect(
      pitchesOf(transpose(inKey(from, notes), semitones))
        .map(pitchName)
        .join(' '),
    ).toBe(result);
});

test('there and back gives the same score, in every key of up to five accidentals', () => {
  const keys = expected.keys.filter(({ fifths }) => Math.abs(fifths) <= 5);
  expect(keys).toHaveLength(22);
  for (const source of [score, ...keys.map(({ key }) => inKey(key))])
    for (const semitones of SEMITONES) expect(transpose(transpose(source, semitones), -semitones)).toEqual(source);
});

test('given the original, there and back gives the same score in all 30 keys, and through a change between twins', () => {
  const twins = buildScore([[note('C#4', 1)], [note('Db4', 1)]]);
  staffOf(twins).key = { fifths: 7 };
  staffOf(twins).measures[1].key = { fifths: -5 };
  expect(expected.keys).toHaveLength(30);
  for (const source of [twins, ...expected.keys.map(({ key }) => inKey(key))])
    for (const semitones of SEMITONES)
      expect(transpose(transpose(source, semitones), -semitones, source)).toEqual(source);
});

test('a key that came back as its twin can be given its first spelling, and no other key is touched', () => {
  for (const { key, fifths } of expected.keys) {
    const source = inKey(key);
    expect(respell(transpose(transpose(source, 2), -2), fifths), key).toEqual(source);
    expect(respell(source, 0), key).toEqual(source);
  }
});

test('without the original, a key of six or seven accidentals may come back as its twin, with the same sounds', () => {
  for (const { key, fifths } of expected.keys.filter((one) => Math.abs(one.fifths) > 5)) {
    for (const semitones of SEMITONES) {
      const back = transpose(transpose(inKey(key), semitones), -semitones);
      expect([0, 12]).toContain(Math.abs(staffOf(back).key.fifths - fifths));
      expect(pitchesOf(back).map(toMidi)).toEqual(pitchesOf(inKey(key)).map(toMidi));
    }
  }
});

test('any score sounds the same but higher or lower, through its key changes and ties', () => {
  for (let seed = 0; seed < 50; seed++) {
    const [source, semitones] = [randomScore(seed, true), (seed % 25) - 12];
    const shifted = toTimeline(source).notes.map((one) => ({ ...one, midi: one.midi + semitones }));
    expect(toTimeline(transpose(source, semitones)).notes, `seed ${seed}`).toEqual(shifted);
  }
});
