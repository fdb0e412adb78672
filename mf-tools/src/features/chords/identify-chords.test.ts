import { CHORDS, invertChord, noteName, parsePitch, spellChord, toMidi } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { identifyChords } from './identify-chords';

const namesOf = (notes: string) =>
  identifyChords(notes.split(' ').map(parsePitch).map(toMidi)).map(({ root, id }) => `${noteName(root)} ${id}`);

test('every chord is found in every inversion', () => {
  for (const { id } of CHORDS) {
    const notes = spellChord(parsePitch('D4'), id);
    notes.forEach((_, inversion) => {
      const found = identifyChords(invertChord(notes, inversion).map(toMidi));
      expect(found.map(({ root, ...chord }) => ({ ...chord, root: noteName(root) }))).toContainEqual({
        root: 'D',
        id,
        inversion,
        lacksFifth: false,
      });
    });
  }
});

test.each([
  { name: 'the bass decides between two names', notes: 'A3 C4 E4 G4', chords: ['A m7', 'C 6'] },
  { name: 'an open voicing with doublings', notes: 'Db3 Ab3 F4 Db5', chords: ['Db major'] },
  { name: 'a black-key root is spelled the easier way', notes: 'Db4 E4 Ab4', chords: ['C# minor', 'E 6'] },
  { name: 'a seventh without its fifth', notes: 'G3 B3 F4', chords: ['G 7'] },
  { name: 'a cluster has no name', notes: 'C4 C#4 D4', chords: [] },
])('$name', ({ notes, chords }) => {
  expect(namesOf(notes)).toEqual(chords);
});
