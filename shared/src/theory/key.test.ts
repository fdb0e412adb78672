import { expect, test } from 'vitest';
import expected from './fixtures/expected.json';
import { transposePitch } from './interval';
import { keyAlter, keyTonic, transposeKey } from './key';
import { noteName, parsePitch, pitchName, STEPS } from './pitch';

const keyNamed = (name) => ({ fifths: expected.keys.find(({ key }) => key === name).fifths, mode: name.split(' ')[1] });
const nameOf = (key) => `${noteName(keyTonic(key))} ${key.mode}`;

test('every key has its tonic and its signature', () => {
  for (const { key, fifths, signature } of expected.keys) {
    const altered = STEPS.map((step) => ({ step, alter: keyAlter(fifths, step) })).filter(({ alter }) => alter !== 0);
    expect(nameOf(keyNamed(key))).toBe(key);
    expect(altered.map(noteName).sort(), key).toEqual(signature.split(' ').filter(Boolean).sort());
  }
});

test('transposing picks the key with fewer accidentals', () => {
  for (const { from, semitones, key, fifths } of expected.transposedKeys) {
    const moved = transposeKey(keyNamed(from), semitones).key;
    if (Math.abs(fifths) === 6 && semitones % 12 !== 0) expect(Math.abs(moved.fifths)).toBe(6);
    else expect(nameOf(moved), `${from} by ${semitones}`).toBe(key);
  }
});

test.each(expected.transposedMelodies)('$notes in $from, moved by $semitones', ({ from, notes, semitones, result }) => {
  const { interval } = transposeKey(keyNamed(from), semitones);
  expect(
    notes
      .split(' ')
      .map((name) => pitchName(transposePitch(parsePitch(name), interval)))
      .join(' '),
  ).toBe(result);
});

test('a triple sharp is respelled on the next letter', () => {
  expect(pitchName(transposePitch(parsePitch('F##4'), { steps: 0, semitones: 1 }))).toBe('G#4');
});
