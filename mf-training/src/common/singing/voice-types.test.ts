import { midiRange, VOICE_RANGES } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { SteadyNote } from './steady-note';
import { readingsOf } from './testing/synthetic-voice';
import { VoiceCentre } from './voice-centre';
import { nearestVoiceType, usableRange } from './voice-types';

test.each([
  ['E2', 'C4', 'bass'],
  ['A2', 'E4', 'baritone'],
  ['C3', 'A4', 'tenor'],
  ['F3', 'C5', 'contralto'],
  ['A3', 'F5', 'mezzo-soprano'],
  ['C4', 'C6', 'soprano'],
])('%s to %s is a %s', (low, high, type) => {
  expect(nearestVoiceType(midiRange(low, high))).toBe(type);
});

test('a countertenor stays one', () => {
  expect(nearestVoiceType(VOICE_RANGES.contralto, 'countertenor')).toBe('countertenor');
});

test('a narrow range is widened to a fifth, and one past the limits is brought inside', () => {
  expect(usableRange(midiRange('C4', 'E4'))).toEqual(midiRange('B3', 'F#4'));
  expect(usableRange(midiRange('G5', 'E6'))).toEqual(midiRange('F5', 'C6'));
  expect(usableRange(VOICE_RANGES.bass)).toEqual(VOICE_RANGES.bass);
});

test('the range test takes a held note, and neither the slide to it nor a crack below it', () => {
  const [centre, steady] = [new VoiceCentre(), new SteadyNote()];
  const found = readingsOf([
    { seconds: 2, midi: 55, to: 45 },
    { seconds: 1.5, midi: 45.2, vibratoCents: 70 },
    { seconds: 0.3, midi: 38 },
  ]).map((point) => steady.push(point.time, centre.push(point)));
  expect(new Set(found)).toEqual(new Set([undefined, 45]));
});
