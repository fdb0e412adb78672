import { expect, test } from 'vitest';
import { parsePitch } from '../theory';
import { fraction } from './fraction';
import { buildScore, note, rest, TRIPLET } from './testing/build-score';
import { playedBarAt, toTimeline } from './timeline';

const round = (seconds) => Math.round(seconds * 1000) / 1000;
const played = (...args) =>
  toTimeline(buildScore(...args)).notes.map((one) => [one.midi, round(one.startSeconds), round(one.durationSeconds)]);

test('without a marking a quarter takes half a second', () => {
  const triplet = ['E4', 'F4', 'G4'].map((name) => note(name, 8, { tuplet: TRIPLET }));
  expect(played([[note('C4', 4, { dots: 1 }), rest(8), ...triplet]])).toEqual([
    [60, 0, 0.75],
    [64, 1, 0.167],
    [65, 1.167, 0.167],
    [67, 1.333, 0.167],
  ]);
});

test('ties join note by note, over the bar line too; one that leads nowhere changes nothing', () => {
  expect(played([[note('C4- E4-', 1)], [note('C4- G4', 2), note('C4', 2)]])).toEqual([
    [60, 0, 4],
    [64, 0, 2],
    [67, 2, 1],
  ]);
});

test('a tie into the first ending also holds into the second', () => {
  const bars = [{}, { ending: [1], repeatEnd: true }, { ending: [2] }];
  expect(played([[note('C4-', 1)], [note('C4', 1)], [note('C4', 1)]], bars)).toEqual([
    [60, 0, 4],
    [60, 4, 4],
  ]);
});

test('a marking counts its own beat, covers the upbeat, and is in force again after a repeat', () => {
  const bars = [
    { partial: 'pickup' },
    { tempo: { bpm: 40, beat: fraction(3, 8) } },
    { tempo: { bpm: 120 }, repeatEnd: true },
  ];
  const timeline = toTimeline(buildScore([[note('C4')], [note('D4', 1)], [note('E4', 1)]], bars));
  expect(timeline.notes.map(({ startSeconds }) => round(startSeconds))).toEqual([0, 1, 5, 7, 8, 12]);
  expect(timeline.bars[playedBarAt(timeline, 8)]).toMatchObject({ bar: 1, number: 1 });
});

test('a bar lasts as long as its longest voice, and a whole-bar rest stretches to it', () => {
  const lower = [[rest(1, { wholeBar: true })], [note('C3', 1), note('D3')], [note('E3')]];
  expect(played([[note('C4')], [note('D4')], []], [], lower).map(([, start]) => start)).toEqual([0, 0.5, 0.5, 2.5, 3]);
});

test('a grace note falls on the beat, and staccato halves a note', () => {
  const graces = [{ pitches: [parsePitch('D4')], value: fraction(1, 8) }];
  expect(played([[note('C4', 4, { graces }), note('E4', 4, { articulations: ['staccato'] })]])).toEqual([
    [62, 0, 0.07],
    [60, 0.07, 0.43],
    [64, 0.5, 0.25],
  ]);
});

test('a dynamic holds for both hands until the next, but sfz for one note', () => {
  const upper = [[note('C5', 4, { dynamic: 'p' }), note('D5', 4, { dynamic: 'sfz' }), note('E5', 2)]];
  const { notes } = toTimeline(buildScore(upper, [], [[note('C3', 1)]]));
  expect(notes.map(({ velocity }) => velocity)).toEqual([54, 54, 116, 54]);
});

test('a fermata in one part holds all parts, and they go on together', () => {
  const upper = [[note('C5'), note('D5', 4, { fermata: true }), note('E5', 2)], [note('F5', 1)]];
  expect(played(upper, [], [[note('C3', 2), note('G3', 2)], [note('F3', 1)]])).toEqual([
    [48, 0, 1.5],
    [72, 0, 0.5],
    [74, 0.5, 1],
    [55, 1.5, 1],
    [76, 1.5, 1],
    [53, 2.5, 2],
    [77, 2.5, 2],
  ]);
});

test('fermatas that end together are one hold, which waits for the part that still moves', () => {
  const lower = [[note('C3', 2), note('D3'), note('E3', 4, { fermata: true })]];
  expect(played([[note('C5', 1, { fermata: true })]], [], lower)).toEqual([
    [48, 0, 1],
    [72, 0, 2.5],
    [50, 1, 0.5],
    [52, 1.5, 1],
  ]);
});

test('a fermata also lengthens a rest, by at most a half note, and in every pass of a repeat', () => {
  const bars = [[note('C4', 1)], [rest(1, { fermata: true })]];
  expect(played(bars, [{}, { repeatEnd: true }]).map(([, start]) => start)).toEqual([0, 5]);
  expect(toTimeline(buildScore(bars, [{}, { repeatEnd: true }])).durationSeconds).toBe(10);
});
