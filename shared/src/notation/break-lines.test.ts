import { expect, test } from 'vitest';
import { resolveScore } from '../score';
import { buildScore, note } from '../score/testing/build-score';
import { breakLines, planLongLine } from './break-lines';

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

test('with a number of bars for each line, an upbeat is not counted', () => {
  const resolved = resolveScore(buildScore([[note('G4')], ...Array(9).fill(quarters())], [{ partial: 'pickup' }]));
  expect(breakLines(resolved, 430, { barsPerLine: 4 }).map(({ from, to }) => to - from)).toEqual([5, 4, 1]);
});

test('a small edit keeps the line breaks, and a large one does not', () => {
  const edited = (bar) => resolveScore(buildScore([bar, ...Array(11).fill(quarters())]));
  const previous = breakLines(edited(quarters()), 430);
  expect(breakLines(edited([note('C#4'), ...quarters().slice(1)]), 430, { previous })).toBe(previous);
  expect(breakLines(edited(Array(16).fill(note('C4', 16))), 430, { previous })[0].to).toBe(1);
});

test('one long line has every bar once, in pieces that are quick to draw', () => {
  const pieces = planLongLine(resolveScore(buildScore(Array(100).fill(quarters()))));
  expect(pieces.map(({ from }) => from)).toEqual([0, ...pieces.slice(0, -1).map(({ to }) => to)]);
  expect(pieces.at(-1).to).toBe(100);
  expect(Math.max(...pieces.map(({ width }) => width))).toBeLessThanOrEqual(3600);
});

test('an upbeat is never left on a line by itself', () => {
  const wide = Array(32).fill(note('C4', 32));
  const resolved = resolveScore(buildScore([[note('G4')], wide, wide], [{ partial: 'pickup' }]));
  expect(breakLines(resolved, 430).map(({ from, to }) => to - from)).toEqual([2, 1]);
});
