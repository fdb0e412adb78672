import { expect, test } from 'vitest';
import { formatPageRanges, parsePageRanges, togglePage } from './page-ranges';

test.each([
  ['3-5, 9', [3, 4, 5, 9]],
  [' 2 1;3 – 4, ', [2, 1, 3, 4]],
  ['4-2,3', [4, 3, 2]],
  ['10-', [10, 11, 12]],
  ['', []],
  ['13', undefined],
  ['0-2', undefined],
  ['1-99999999999', undefined],
  ['all', undefined],
])('%j of twelve pages', (text, pages) => {
  expect(parsePageRanges(text, 12)).toEqual(pages);
});

test('ticked pages are written as ranges, and keep an order that was typed', () => {
  expect(formatPageRanges([2, 9, 3, 1].reduce(togglePage, []))).toBe('1-3, 9');
  expect(formatPageRanges(togglePage([2, 1, 3, 4], 3))).toBe('2, 1, 4');
});
