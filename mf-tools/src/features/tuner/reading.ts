import { nearestNote } from '@stavelight/shared/theory';
import type { HeardPitch } from './steady-pitch';
import { type Tuning, targetHz } from './tuning';

export interface Reading {
  /** The sounding note that is aimed at. */
  midi: number;
  /** How far sharp (+) or flat (-) of it the sound is. */
  cents: number;
  hz: number;
}

/** Another note must be this much nearer before it takes over, so a pitch between two does not flicker. */
const STICKY_CENTS = 10;

/** Measures a pitch against the nearest of `targets`, or of all notes. */
export function readPitch(
  { hz, nameHz }: HeardPitch,
  tuning: Tuning,
  previous?: Reading,
  targets?: readonly number[],
): Reading {
  const centsFrom = (midi: number, frequency: number): number => 1200 * Math.log2(frequency / targetHz(midi, tuning));
  const distance = (midi: number): number =>
    Math.abs(centsFrom(midi, nameHz)) - (midi === previous?.midi ? STICKY_CENTS : 0);
  const near = nearestNote(nameHz, tuning.a4Hz).midi;
  const midi = (targets ?? [near - 1, near, near + 1]).reduce((best, each) =>
    distance(each) < distance(best) ? each : best,
  );
  return { midi, cents: centsFrom(midi, hz), hz };
}

export type Verdict = 'tune-up' | 'in-tune' | 'tune-down';

export const IN_TUNE_CENTS = { normal: 10, fine: 3 };

export function verdictOf(cents: number, toleranceCents: number): Verdict {
  if (Math.abs(cents) <= toleranceCents) return 'in-tune';
  return cents < 0 ? 'tune-up' : 'tune-down';
}
