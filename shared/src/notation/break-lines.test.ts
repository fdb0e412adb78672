import { expect, test } from 'vitest';
import { resolveScore } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { breakLines } from './break-lines';

const quarters = (extra) => ['C4', 'D4', 'E4', 'F4'].map((name) => note(name, 4, extra));
const sizes = (measures, width) =>
  breakLines(resolveScore(buildScore(measures)), width).map(({ from, to }) => to - from);

test('a phone gets fewer bars to a system than a desktop, and every bar once', () => {
  const [phone, desktop] = [430, 900].map((width) => sizes(Array(12).fill(quarters()), width));
  expect(desktop).toEqual([6, 6]);
  expect([Math.max(...phone), phone.reduce((a, b) => a + b)]).toEqual([3, 12]);
});

test('long syllables take room', () => {
  expect(sizes(Array(4).fill(quarters({ lyrics: [{ verse: 1, text: 'strength' }] })), 430)).toEqual([1, 1, 1, 1]);
});

test('a bar wider than the page gets a system to itself', () => {
  expect(sizes([quarters(), Array(64).fill(note('C4', 64)), quarters()], 430)).toEqual([1, 1, 1]);
});
