import { easiestRoot, INTERVALS, type NamedInterval, type Pitch, transposePitch } from '@stavelight/shared/theory';

export interface FoundInterval {
  root: Pitch;
  interval: NamedInterval;
  /** Beyond a ninth, the octaves that come on top of the interval. */
  octaves: number;
}

const OCTAVE = 12;

export function identifyInterval(low: number, high: number): FoundInterval {
  const semitones = high - low;
  const octaves = semitones < INTERVALS.length ? 0 : Math.ceil(semitones / OCTAVE) - 1;
  const interval = INTERVALS[semitones - OCTAVE * octaves] as NamedInterval;
  return { root: easiestRoot(low, (root) => [root, transposePitch(root, interval)]), interval, octaves };
}

/** What is left of the octave. A ninth turns over like a second. */
export function inversionOf({ semitones }: NamedInterval): NamedInterval {
  return INTERVALS[semitones > OCTAVE ? 2 * OCTAVE - semitones : OCTAVE - semitones] as NamedInterval;
}
