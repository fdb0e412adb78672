import { trackPitch } from '@stavelight/shared/audio';
import { expect, test } from 'vitest';
import { SteadyPitch } from './steady-pitch';
import { mix, NOISES, noise, readingsOf, TIMBRES, type ToneShape, tone } from './testing/sounds';

const RATE = 48_000;

const centsBetween = (hz: number, other: number) => Math.abs(1200 * Math.log2(hz / other));
const play = (shape: Omit<ToneShape, 'rate'>) => tone({ rate: RATE, ...shape });
const notesIn = (sound: Float32Array) =>
  readingsOf(sound, RATE)
    .map(({ midi }) => midi)
    .filter((midi, i, all) => midi !== all[i - 1]);

test.each(['sine', 'weak fundamental', 'missing fundamental'] as const)(
  '%s from B0 to 4 kHz is read within 1 cent and 250 ms',
  (timbre) => {
    for (const hz of [30.87, 51.1, 60.4, 99.9, 118.1, 440, 1761, 4000]) {
      const readings = readingsOf(play({ seconds: 0.3, hz: () => hz, partials: () => TIMBRES[timbre] }), RATE);
      expect(readings[0].time, `${hz} Hz`).toBeLessThan(0.25);
      expect(Math.max(...readings.map((reading) => centsBetween(reading.hz, hz))), `${hz} Hz`).toBeLessThan(1);
    }
  },
);

test.each(NOISES)('%s noise shows no note', (colour) => {
  expect(readingsOf(noise(colour, RATE, 0.1), RATE)).toEqual([]);
});

test('a wide vibrato keeps one name and a calm needle', () => {
  const hz = (time: number) => 440 * 2 ** ((20 + 90 * Math.sin(2 * Math.PI * 5.6 * time)) / 1200);
  const readings = readingsOf(play({ seconds: 1.5, hz, partials: () => TIMBRES.sawtooth }), RATE);
  expect(new Set(readings.map(({ midi }) => midi))).toEqual(new Set([69]));
  const settled = readings.filter(({ time }) => time > 0.5);
  expect(Math.max(...settled.map(({ cents }) => Math.abs(cents - 20)))).toBeLessThan(3);
});

/** A frame for each pitch, in cents from A4. `undefined` is loud but unpitched. */
function follow(pitches: (number | undefined)[]) {
  const steady = new SteadyPitch();
  return pitches.map((cents, i) =>
    steady.follow({ time: 0.02 * i, hz: cents && 440 * 2 ** (cents / 1200), clarity: 0.97, level: 0.1 }),
  );
}

test('a stray frame in a rough attack does not hold up the reading', () => {
  const heard = follow([undefined, undefined, undefined, 300, undefined, 5, 5, 5]);
  expect(centsBetween(heard.at(-1).hz, 440)).toBeCloseTo(5);
});

test('the second trough of a wide, flat vibrato does not change its name', () => {
  const heard = follow(Array.from({ length: 30 }, (_, i) => -35 - 120 * Math.cos(2 * Math.PI * 6 * 0.02 * i)));
  expect(Math.max(...heard.filter(Boolean).map(({ nameHz }) => centsBetween(nameHz, 440)))).toBeLessThan(50);
});

test('a string that loses its odd partials keeps its octave, until the octave is plucked', () => {
  const partials = (time: number) => {
    const [odd, even] = [Math.exp(-5 * time), Math.exp(-1.2 * time)];
    return time < 1.5 ? [odd, 0.7 * even, 0.3 * odd, 0.2 * even] : [0, 1, 0, 0.3];
  };
  const readings = readingsOf(play({ seconds: 1.9, hz: () => 82.41, partials }), RATE);
  expect(new Set(readings.filter(({ time }) => time < 1.5).map(({ midi }) => midi))).toEqual(new Set([40]));
  expect(readings.at(-1).midi).toBe(52);
});

test('a formant that swells far above the fundamental is not taken for the note', () => {
  const partials = (time: number) => [0.3, 0.1, 0, 0, 0, 0, 0, 0, time / 3, 3 * time, time / 3];
  const frames = trackPitch(play({ seconds: 0.4, hz: () => 262, partials }), RATE).slice(3);
  expect(Math.max(...frames.map(({ hz = 1 }) => centsBetween(hz, 262)))).toBeLessThan(1);
});

test('the hum that is left when a note has died is not shown', () => {
  const note = play({ seconds: 1.5, hz: () => 659.26, partials: (time) => [Math.exp(-5 * time)] });
  expect(notesIn(mix(note, play({ seconds: 1.5, hz: () => 50, partials: () => [0.05] })))).toEqual([76]);
});

test.each([
  { name: 'a semitone up', to: 233.08, midi: 58 },
  { name: 'an octave up', to: 440, midi: 69 },
  { name: 'an octave down', to: 110, midi: 45 },
])('a voice that goes $name, and softer, is followed within 100 ms', ({ to, midi }) => {
  const sound = play({
    seconds: 0.9,
    hz: (time) => (time < 0.5 ? 220 : to),
    partials: (time) => [1, 0.8, 0.3, 0.1].map((level) => (time < 0.3 ? level : level / 2)),
  });
  const later = trackPitch(sound, RATE).filter(({ time }) => time > 0.59);
  expect(Math.max(...later.map(({ hz = 1 }) => centsBetween(hz, to)))).toBeLessThan(5);
  expect(notesIn(sound)).toEqual([57, midi]);
});
