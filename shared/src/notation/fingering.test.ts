import { expect, test } from 'vitest';
import { parsePitch, toMidi } from '../theory';
import { findStops } from './fingering';

test.each([
  ['guitar', 'E4', '1:0'],
  ['guitar', 'C4', '2:1'],
  ['guitar', 'C3 E3 G3 C4 E4', '1:0 2:1 3:0 4:2 5:3'],
  ['guitar', 'E4 G4', '1:3 2:5'],
  ['guitar', 'D2', '4:(0)'],
  ['guitar', 'E2 F2', '6:1'],
  ['violin', 'B4', '2:2'],
  ['violin', 'G3 D4 B4 G5', '1:3 2:2 3:0 4:0'],
])('%s %s is stopped at %s', (instrument, names, expected) => {
  const stops = findStops(
    instrument,
    names.split(' ').map((name) => toMidi(parsePitch(name))),
  );
  expect(stops.map(({ string, fret, isMoved }) => `${string + 1}:${isMoved ? `(${fret})` : fret}`).join(' ')).toBe(
    expected,
  );
});
