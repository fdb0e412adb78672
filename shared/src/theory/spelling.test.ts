import { expect, test } from 'vitest';
import expected from './fixtures/expected.json';
import {
  CHORDS,
  easiestRoot,
  germanKeyName,
  germanNoteName,
  INTERVALS,
  invertChord,
  keyOfTonic,
  keySignature,
  noteName,
  parsePitch,
  pitchBelow,
  pitchName,
  SCALES,
  scaleKey,
  spellChord,
  spellInKey,
  spellMidi,
  spellScale,
  toMidi,
  transposePitch,
  usualScaleRoot,
} from './index';

const names = (notes) => notes.map(pitchName).join(' ');
const named = (table, name) => table.find((row) => row.name === name);

test('the tables hold the listed formulas, in order', () => {
  expect([
    ...SCALES.map(({ name, degrees }) => ({ scale: name, degrees })),
    ...CHORDS.map(({ name, suffix, degrees }) => ({ chord: name, suffix, degrees })),
  ]).toEqual(expected.formulas);
});

test('every scale is spelled as listed, up and down', () => {
  for (const { scale, root, notes, midi, descending, usualRoot } of expected.scales) {
    const [tonic, { id }, label] = [parsePitch(root), named(SCALES, scale), `${root} ${scale}`];
    expect(names(spellScale(tonic, id)), label).toBe(notes);
    expect(spellScale(tonic, id).map(toMidi), label).toEqual(midi);
    expect(names(spellScale(tonic, id, 'down')), label).toBe(descending ?? notes.split(' ').reverse().join(' '));
    expect(pitchName(usualScaleRoot(tonic, id)), label).toBe(usualRoot ?? root);
  }
});

test('every interval is spelled as listed, above and below', () => {
  for (const { interval, root, semitones, above, below } of expected.intervals) {
    const [from, distance] = [parsePitch(root), INTERVALS[semitones]];
    expect([distance.name, names([transposePitch(from, distance), pitchBelow(from, distance)])]).toEqual([
      interval,
      `${above} ${below}`,
    ]);
  }
});

test('every chord is spelled as listed', () => {
  for (const { chord, root, notes, midi } of expected.chords) {
    const spelled = spellChord(parsePitch(root), named(CHORDS, chord).id);
    expect([names(spelled), spelled.map(toMidi)], `${root} ${chord}`).toEqual([notes, midi]);
  }
});

test('notes and keys have their German names, and signatures their order', () => {
  for (const { note, german } of expected.germanNotes) expect(germanNoteName(parsePitch(`${note}4`))).toBe(german);
  for (const { key, fifths, signature, german } of expected.keys) {
    const [tonic, mode] = key.split(' ');
    expect(keyOfTonic(parsePitch(`${tonic}4`), mode)).toEqual({ fifths, mode });
    expect([germanKeyName({ fifths, mode }), keySignature(fifths).map(noteName).join(' ')]).toEqual([
      german,
      signature,
    ]);
  }
});

test.each([
  ['major', 1, 'E4 G4 C5'],
  ['major', 2, 'G4 C5 E5'],
  ['7', 3, 'Bb4 C5 E5 G5'],
  ['9', 4, 'D5 E5 G5 Bb5 C6'],
])('C %s in inversion %i is %s', (id, inversion, notes) => {
  expect(names(invertChord(spellChord(parsePitch('C4'), id), inversion))).toBe(notes);
});

test('a triad has no third inversion', () => {
  expect(() => invertChord(spellChord(parsePitch('C4'), 'major'), 3)).toThrow('has no inversion 3');
});

test('a sound is named by its key, and keeps its pitch in every key', () => {
  expect(pitchName(spellInKey(65, { fifths: 6, mode: 'major' }))).toBe('E#4');
  expect(pitchName(spellInKey(67, { fifths: 5, mode: 'minor' }))).toBe('F##4');
  expect(pitchName(spellInKey(59, { fifths: -6, mode: 'major' }))).toBe('Cb4');
  for (let midi = 21; midi <= 108; midi++) {
    expect([toMidi(spellMidi(midi)), toMidi(spellMidi(midi, 'flat'))]).toEqual([midi, midi]);
    for (let fifths = -7; fifths <= 7; fifths++) expect(toMidi(spellInKey(midi, { fifths, mode: 'minor' }))).toBe(midi);
  }
});

test('a black key takes the name that reads more easily', () => {
  expect(pitchName(easiestRoot(61, (root) => spellScale(root, 'major')))).toBe('Db4');
  expect(pitchName(easiestRoot(61, (root) => spellChord(root, 'minor')))).toBe('C#4');
});

test('a scale is written in its own key, if it has one', () => {
  expect(scaleKey(parsePitch('D4'), 'blues')).toEqual({ fifths: -1, mode: 'minor' });
  expect(scaleKey(parsePitch('D4'), 'whole-tone')).toEqual({ fifths: 0 });
  expect(scaleKey(parsePitch('Gb4'), 'natural-minor')).toEqual({ fifths: 0 });
});
