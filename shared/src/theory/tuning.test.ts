import { expect, test } from 'vitest';
import { midiToHz, nearestNote } from './tuning';

test.each([
  [261.63, 440, 60, 0],
  [440, 442, 69, -8],
  [415, 440, 68, -1],
])('%f Hz with A at %i is MIDI %i, %i cents off', (hz, a4Hz, midi, cents) => {
  const nearest = nearestNote(hz, a4Hz);
  expect(nearest).toEqual({ midi, cents: expect.closeTo(cents, 0) });
  expect(midiToHz(nearest.midi + nearest.cents / 100, a4Hz)).toBeCloseTo(hz);
});
