import { expect, test } from 'vitest';
import { formatPrice, perMonth, savingPercent } from './prices';

test('24.99 a year is 2.08 a month, and 58% less than 4.99 a month', () => {
  expect(formatPrice(perMonth(2499), 'EUR', 'en')).toBe('€2.08');
  expect(savingPercent(2499, 12 * 499)).toBe(58);
});

test('a saving is never rounded up, and never negative', () => {
  expect([savingPercent(801, 1000), savingPercent(800, 1000), savingPercent(1100, 1000)]).toEqual([19, 20, 0]);
});

test('yen have no hundredths', () => {
  expect(formatPrice(500, 'JPY', 'en')).toBe('¥500');
});
