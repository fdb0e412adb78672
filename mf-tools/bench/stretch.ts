/** Measures the looper's time stretching on a looped sine: pitch, level, seam, and the time it takes. */
import { SPEEDS_PERCENT } from '../src/features/looper/take';
import { compareWithSine, listen, sine, trackOf } from '../src/features/looper/testing/measure';

const SECONDS = 8;
const track = trackOf(sine(440, 2), sine(440, 2));
const loop = { start: 0.5, end: 0.5 + 220.5 / 440 };

for (const speedPercent of SPEEDS_PERCENT) {
  for (const semitones of [0, -12, 7]) {
    const from = process.cpuUsage();
    const [left] = listen(track, { loop, isLooping: true, speedPercent, semitones }, SECONDS);
    const coreShare = process.cpuUsage(from).user / 1e6 / SECONDS;
    const { cents, swing, jump } = compareWithSine(left as Float32Array, 440 * 2 ** (semitones / 12));
    console.log(
      `${speedPercent}%, ${semitones} semitones: ${cents.toFixed(3)} cents, level within ${(100 * swing).toFixed(2)}%, ` +
        `largest jump ${(100 * jump).toFixed(3)}%, ${(100 * coreShare).toFixed(1)}% of a core`,
    );
  }
}
