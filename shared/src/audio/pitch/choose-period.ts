import type { Period } from './periodicity';

/** A sound also repeats after two or ten periods. A longer lag must be this much clearer for each octave. */
const CLARITY_PER_OCTAVE = 0.06;
/** A lower pitch is the real one if it leaves at most this share of what was unexplained… */
const LOWER_RESIDUE_SHARE = 0.35;
/** …and explains at least this much of the sound: more when it lies beyond a twelfth, where hum and thumps are. */
const LOWER_MIN_GAIN = { near: 0.012, far: 0.06 };
const MAX_HARMONIC = 16;

/** Which of the lags after which a sound repeats is its pitch. */
export function choosePeriod(periods: Period[]): Period | undefined {
  const merit = ({ lag, clarity }: Period): number => clarity - CLARITY_PER_OCTAVE * Math.log2(lag);
  const first = periods.reduce<Period | undefined>(
    (best, period) => (best && merit(best) >= merit(period) ? best : period),
    undefined,
  );
  return first && (weakFundamental(periods, first) ?? first);
}

/** One overtone can carry nearly all the sound: a low string's through a small microphone, or a formant's in a trained voice. */
function weakFundamental(periods: Period[], overtone: Period): Period | undefined {
  const isClearer = (lower: Period): boolean => {
    const harmonic = Math.round(lower.lag / overtone.lag);
    const minGain = harmonic <= 3 ? LOWER_MIN_GAIN.near : LOWER_MIN_GAIN.far;
    return (
      harmonic >= 2 &&
      harmonic <= MAX_HARMONIC &&
      (harmonic > 3 || isNear(lower.lag, harmonic * overtone.lag)) &&
      1 - lower.clarity < LOWER_RESIDUE_SHARE * (1 - overtone.clarity) &&
      lower.clarity - overtone.clarity > minGain
    );
  };
  return periods.find(isClearer);
}

/** Within half a semitone. */
export function periodNear(periods: Period[], lag: number): Period | undefined {
  return periods.find((period) => isNear(period.lag, lag));
}

export function isNear(lag: number, other: number, share = 0.03): boolean {
  return Math.abs(lag / other - 1) < share;
}
