import { expect, test } from 'vitest';
import { type Beat, type BeatPattern, changeBeat, clicksOf, firstBeat, nextBeat } from './beats';

const WALTZ: BeatPattern = { bpm: 60, accents: ['accent', 'beat', 'beat'] };

function beatsOf(pattern: BeatPattern, count: number): Beat[] {
  const beats = [firstBeat(pattern, 0)];
  while (beats.length < count) beats.push(nextBeat(beats.at(-1), pattern));
  return beats;
}

function heard(pattern: BeatPattern, count: number): string[] {
  return beatsOf(pattern, count).flatMap((beat) =>
    clicksOf(beat, pattern).map(({ time, kind }) => `${Number(time.toFixed(2))} ${kind}`),
  );
}

test('the tempo is the number of beats heard, in 3/4 too', () => {
  expect(heard(WALTZ, 4)).toEqual(['0 accent', '1 beat', '2 beat', '3 accent']);
});

test.each([
  { subdivision: 3, between: ['0.33', '0.67'] },
  { subdivision: 'swing', between: ['0.67'] },
  { subdivision: 'dotted', between: ['0.75'] },
] as const)('a silenced beat keeps its subdivision $subdivision', ({ subdivision, between }) => {
  expect(heard({ bpm: 60, accents: ['silent'], subdivision }, 1)).toEqual(between.map((time) => `${time} subdivision`));
});

test.each([
  { targetBpm: 72, tempos: [60, 60, 65, 65, 70, 70, 72, 72, 72] },
  { targetBpm: 54, tempos: [60, 60, 55, 55, 54, 54, 54, 54, 54] },
])('the tempo moves at bar lines, and stops at $targetBpm', ({ targetBpm, tempos }) => {
  const beats = beatsOf({ ...WALTZ, speedUp: { stepBpm: 5, everyBars: 2, targetBpm } }, 27);
  expect(beats.map(({ bpm }) => bpm)).toEqual(tempos.flatMap((bpm) => [bpm, bpm, bpm]));
});

test('silent bars take their time', () => {
  const pattern: BeatPattern = { bpm: 60, accents: ['accent'], gaps: { playBars: 2, silentBars: 1 } };
  expect(heard(pattern, 7)).toEqual(['0 accent', '1 accent', '3 accent', '4 accent', '6 accent']);
});

test('a change keeps the moment of the coming beat, and the count where the new bar has room for it', () => {
  const [, second, third] = beatsOf(WALTZ, 3);
  const march: BeatPattern = { bpm: 120, accents: ['accent', 'beat'] };
  expect(changeBeat(second, WALTZ, march)).toMatchObject({ time: 1, bar: 0, index: 1, bpm: 120 });
  expect(changeBeat(third, WALTZ, march)).toMatchObject({ time: 2, bar: 1, index: 0, bpm: 120 });
});

test('a tempo that has been reached survives other changes, but not the end of the speed-up', () => {
  const rising = { ...WALTZ, speedUp: { stepBpm: 10, everyBars: 1, targetBpm: 100 } };
  const beat = beatsOf(rising, 8).at(-1);
  expect(changeBeat(beat, rising, { ...rising, subdivision: 2 }).bpm).toBe(80);
  expect(changeBeat(beat, rising, WALTZ).bpm).toBe(60);
});
