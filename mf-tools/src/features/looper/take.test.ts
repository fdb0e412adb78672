import { clockText } from '@stavelight/shared/i18n';
import { expect, test } from 'vitest';
import { between, firstTake, positionAfter, startingAt, viewOf, withEdge, withEdgeAt } from './take';

const LOOP = { start: 10, end: 14 };

test('the first loop is five seconds, or the whole of a shorter file', () => {
  expect([firstTake(60).loop.end, firstTake(2).loop.end]).toEqual([5, 2]);
});

test('the playhead goes round the loop at the speed of the take', () => {
  const take = { loop: LOOP, isLooping: true, speedPercent: 50, semitones: 0 };
  expect(positionAfter(13, 20, take)).toBe(11);
  expect(positionAfter(13, 20, { ...take, isLooping: false })).toBe(23);
});

test('a loop never turns over, vanishes or leaves the recording', () => {
  expect(withEdge(LOOP, 'start', 30, 60)).toEqual({ start: 13.75, end: 14 });
  expect(withEdge(LOOP, 'end', 99, 60)).toEqual({ start: 10, end: 60 });
  expect(withEdge({ start: 0, end: 0.1 }, 'end', 0, 0.1)).toEqual({ start: 0, end: 0.1 });
  expect(startingAt(LOOP, 59, 60)).toEqual({ start: 56, end: 60 });
  expect(between(60, 60, 60)).toEqual({ start: 59.75, end: 60 });
  expect(between(14, 10, 60)).toEqual(LOOP);
});

test('an end that is set beyond the other one takes the loop along', () => {
  expect(withEdgeAt(LOOP, 'start', 12, 60)).toEqual({ start: 12, end: 14 });
  expect(withEdgeAt(LOOP, 'start', 30, 60)).toEqual({ start: 30, end: 34 });
  expect(withEdgeAt(LOOP, 'end', 6, 60)).toEqual({ start: 2, end: 6 });
});

test('the close-up holds still for a nudge, and follows a move', () => {
  const view = viewOf(LOOP, 60);
  expect(viewOf({ ...LOOP, end: 14.2 }, 60, view)).toBe(view);
  expect(viewOf({ start: 30, end: 40 }, 60, view)).toEqual({ start: 27, end: 43 });
});

test('times as text', () => {
  expect([clockText(65.9), clockText(59.999, 2), clockText(0.1 + 0.2, 2), clockText(600)]).toEqual([
    '1:05',
    '0:59.99',
    '0:00.30',
    '10:00',
  ]);
});
