import { expect, test } from 'vitest';
import { noteLength, noteValue, splitWritten } from './duration';
import { formatFraction, fraction, sum } from './fraction';

test('three triplet eighths make exactly a quarter', () => {
  expect(sum(Array(3).fill(noteLength(8, 0, { actual: 3, normal: 2 })))).toEqual(fraction(1, 4));
});

test('a fraction is kept in lowest terms, and must be one of whole numbers', () => {
  expect(fraction(6, -16)).toEqual({ n: -3, d: 8 });
  expect(() => fraction(1, 0)).toThrow(RangeError);
  expect(() => fraction(0.5, 2)).toThrow(RangeError);
});

test('dots are read from the length', () => {
  expect(noteValue(noteLength(4, 2))).toEqual({ base: fraction(1, 4), dots: 2 });
  expect(noteValue(noteLength(0.5, 1))).toEqual({ base: fraction(2), dots: 1 });
  expect(noteValue(fraction(5, 8))).toBeUndefined();
  expect(noteValue(fraction(1, 12))).toBeUndefined();
});

test.each([
  [fraction(3, 8), '3/8'],
  [fraction(5, 8), '1/2 1/8'],
  [fraction(11, 16), '1/2 3/16'],
  [fraction(5), '2/1 3/1'],
])('%j is written as the tied notes %s', (length, notes) => {
  expect(splitWritten(length).map(formatFraction).join(' ')).toBe(notes);
});
