import { expect, test } from 'vitest';
import { renderLoop } from './render-loop';
import { SPEEDS_PERCENT, type Take } from './take';
import { compareWithSine, listen, RATE, sine, trackOf } from './testing/measure';

// 110.5 cycles of 440 Hz, so a plain cut would give the loudest click there is.
const TAKE: Take = { loop: { start: 0.3, end: 0.3 + 110.5 / 440 }, isLooping: true, speedPercent: 100, semitones: 0 };

test.each(SPEEDS_PERCENT)('at %i%% a tone keeps its pitch and its level across the seam', (speedPercent) => {
  const [left] = listen(trackOf(sine(440, 1)), { ...TAKE, speedPercent }, 0.3 + 26 / speedPercent);
  const { cents, swing, jump } = compareWithSine(left, 440);
  expect(cents).toBeLessThan(0.1);
  expect(swing).toBeLessThan(0.01);
  expect(jump).toBeLessThan(0.002);
});

test.each([-12, -3, 1, 12])(
  'a shift by %i semitones is in tune in the bass and the treble, each on its side',
  (semitones) => {
    const sides = listen(trackOf(sine(110, 1), sine(1500, 1)), { ...TAKE, speedPercent: 70, semitones }, 0.6);
    [110, 1500].forEach((hz, side) => {
      expect(compareWithSine(sides[side], hz * 2 ** (semitones / 12)).cents).toBeLessThan(0.5);
    });
  },
);

test('unaltered, the recording itself is heard', () => {
  const noise = Float32Array.from({ length: RATE }, (_, i) => 0.5 * Math.sin(i * i) * (i % 5000 < 900 ? 1 : 0.1));
  const [left] = listen(trackOf(noise), { ...TAKE, isLooping: false }, 0.4);
  const errors = left.map((sample, i) => Math.abs(sample - noise[0.3 * RATE + i]));
  expect(Math.max(...errors)).toBeLessThan(1e-3);
});

test('a download lasts as long as one pass, and has its notes where they were heard', async () => {
  const recording = sine(440, 1).fill(0, 0, 0.5 * RATE);
  const [left] = await renderLoop(trackOf(recording), { ...TAKE, loop: { start: 0.25, end: 0.75 }, speedPercent: 50 });
  expect(left.length).toBe(RATE);
  expect(left.findIndex((sample) => sample > 0.2) / RATE).toBeCloseTo(0.5, 1);
  expect(left.at(-1)).toBeCloseTo(0);
});
