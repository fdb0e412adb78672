import { expect, test } from 'vitest';
import { pitchAtPosition, staffPosition } from './clef';
import expected from './fixtures/expected.json';
import { parsePitch, pitchName, toMidi } from './pitch';

test.each(expected.octaveEdges)('$note is MIDI $midi', ({ note, midi }) => {
  expect([toMidi(parsePitch(note)), pitchName(parsePitch(note))]).toEqual([midi, note]);
});

test('a name that is no pitch is refused', () => {
  expect(() => parsePitch('H4')).toThrow('"H4" is not a pitch');
});

test.each([
  ['treble', { sign: 'G', line: 2 }, 'E4'],
  ['tenor voice', { sign: 'G', line: 2, octave: -1 }, 'E3'],
  ['bass', { sign: 'F', line: 4 }, 'G2'],
  ['alto', { sign: 'C', line: 3 }, 'F3'],
  ['tenor', { sign: 'C', line: 4 }, 'D3'],
])('the bottom line under the %s clef', (_, clef, name) => {
  expect([pitchName(pitchAtPosition(clef, 0)), staffPosition(clef, parsePitch(name))]).toEqual([name, 0]);
});
