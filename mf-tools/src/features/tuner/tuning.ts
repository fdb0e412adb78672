import { midiToHz, pitchClass } from '@stavelight/shared/theory';

export const TEMPERAMENTS = ['equal', 'just', 'pythagorean'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export interface Tuning {
  a4Hz: number;
  temperament: Temperament;
  /** The sounding key note, in semitones above C. */
  tonic: number;
}

/** The twelve notes from the key note up. */
const RATIOS: Record<Temperament, number[]> = {
  equal: Array.from({ length: 12 }, (_, semitones) => 2 ** (semitones / 12)),
  just: [1, 16 / 15, 9 / 8, 6 / 5, 5 / 4, 4 / 3, 45 / 32, 3 / 2, 8 / 5, 5 / 3, 9 / 5, 15 / 8],
  pythagorean: [1, 256 / 243, 9 / 8, 32 / 27, 81 / 64, 4 / 3, 729 / 512, 3 / 2, 128 / 81, 27 / 16, 16 / 9, 243 / 128],
};

/** The key note keeps its equal-tempered pitch, so that it agrees with a piano, and the others are tuned to it. */
export function targetHz(midi: number, { a4Hz, temperament, tonic }: Tuning): number {
  const degree = pitchClass(midi - tonic);
  return midiToHz(midi - degree, a4Hz) * (RATIOS[temperament][degree] as number);
}
