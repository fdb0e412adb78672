import { expect, test } from 'vitest';
import { readPitch, verdictOf } from './reading';
import { type Tuning, targetHz } from './tuning';

const EQUAL: Tuning = { a4Hz: 440, temperament: 'equal', tonic: 0 };
const steady = (hz: number) => ({ hz, nameHz: hz });

test.each([
  { name: 'a just major third', temperament: 'just', midi: 66, cents: -13.7 },
  { name: 'a just minor third', temperament: 'just', midi: 53, cents: 15.6 },
  { name: 'a Pythagorean major third', temperament: 'pythagorean', midi: 78, cents: 7.8 },
  { name: 'a Pythagorean fifth', temperament: 'pythagorean', midi: 57, cents: 2 },
  { name: 'the key note', temperament: 'just', midi: 38, cents: 0 },
] as const)('in D, $name lies $cents cents from the piano', ({ temperament, midi, cents }) => {
  const hz = targetHz(midi, { ...EQUAL, temperament, tonic: 2 });
  expect(readPitch(steady(hz), EQUAL)).toMatchObject({ midi, cents: expect.closeTo(cents, 1) });
});

test('a pitch between two notes keeps the name it had', () => {
  const between = steady(440 * 2 ** (52 / 1200));
  expect(readPitch(between, EQUAL).midi).toBe(70);
  expect(readPitch(between, EQUAL, readPitch(steady(445), EQUAL)).midi).toBe(69);
});

test('a slack string is measured against the nearest string, or against the chosen one', () => {
  const f2 = steady(87.307);
  expect(readPitch(f2, EQUAL, undefined, [40, 45])).toMatchObject({ midi: 40, cents: expect.closeTo(100, 0) });
  expect(readPitch(f2, EQUAL, undefined, [45])).toMatchObject({ midi: 45, cents: expect.closeTo(-400, 0) });
});

test('ten cents either way are in tune', () => {
  expect([-11, -10, 10, 11].map((cents) => verdictOf(cents, 10))).toEqual([
    'tune-up',
    'in-tune',
    'in-tune',
    'tune-down',
  ]);
});
