import type { Period } from './periodicity';

/** A sound also repeats after two or ten periods. A longer lag must be this much clearer for each octave. */
const CLARITY_PER_OCTAVE = 0.06;
/** Half or a third of the pitch is the real one if it leaves at most this share of what was unexplained… */
const LOWER_RESIDUE_SHARE = 0.35;
/** …and explains at least this much of the sound. */
const LOWER_MIN_GAIN = 0.012;

/** Which of the lags after which a sound repeats is its pitch. */
export function choosePeriod(periods: Period[]): Period | undefined {
  const merit = ({ lag, clarity }: Period): number => clarity - CLARITY_PER_OCTAVE * Math.log2(lag);
  const first = periods.reduce<Period | undefined>(
    (best, period) => (best && merit(best) >= merit(period) ? best : period),
    undefined,
  );
  return first && (weakFundamental(periods, first) ?? first);
}

/** One overtone can carry nearly all the sound, as a low string's does through a small microphone. */
function weakFundamental(periods: Period[], overtone: Period): Period | undefined {
  return [2, 3]
    .map((harmonic) => periodNear(periods, harmonic * overtone.lag))
    .find(
      (lower) =>
        lower &&
        1 - lower.clarity < LOWER_RESIDUE_SHARE * (1 - overtone.clarity) &&
        lower.clarity - overtone.clarity > LOWER_MIN_GAIN,
    );
}

/** Within half a semitone. */
export function periodNear(periods: Period[], lag: number): Period | undefined {
  return periods.find((period) => isNear(period.lag, lag));
}

export function isNear(lag: number, other: number): boolean {
  return Math.abs(lag / other - 1) < 0.03;
}
