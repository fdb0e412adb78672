import { diatonicIndex, fromDiatonicIndex, type Pitch, toMidi } from './pitch';

/** A spelled distance: a major third up is 2 steps and 4 semitones. Both are negative going down. */
export interface Interval {
  steps: number;
  semitones: number;
}

/** A result that would need a triple accidental moves to the neighbouring letter. */
export function transposePitch(pitch: Pitch, interval: Interval): Pitch {
  const midi = toMidi(pitch) + interval.semitones;
  let index = diatonicIndex(pitch) + interval.steps;
  const alterAt = (at: number): number => midi - toMidi(fromDiatonicIndex(at));
  while (Math.abs(alterAt(index)) > 2) index += Math.sign(alterAt(index));
  return fromDiatonicIndex(index, alterAt(index));
}

/** Every distance up to a ninth, so `INTERVALS[n]` spans n semitones. The tritone is an augmented fourth. */
export const INTERVALS = [
  { id: 'P1', name: 'Unison', steps: 0, semitones: 0 },
  { id: 'm2', name: 'Minor second', steps: 1, semitones: 1 },
  { id: 'M2', name: 'Major second', steps: 1, semitones: 2 },
  { id: 'm3', name: 'Minor third', steps: 2, semitones: 3 },
  { id: 'M3', name: 'Major third', steps: 2, semitones: 4 },
  { id: 'P4', name: 'Perfect fourth', steps: 3, semitones: 5 },
  { id: 'TT', name: 'Tritone', steps: 3, semitones: 6 },
  { id: 'P5', name: 'Perfect fifth', steps: 4, semitones: 7 },
  { id: 'm6', name: 'Minor sixth', steps: 5, semitones: 8 },
  { id: 'M6', name: 'Major sixth', steps: 5, semitones: 9 },
  { id: 'm7', name: 'Minor seventh', steps: 6, semitones: 10 },
  { id: 'M7', name: 'Major seventh', steps: 6, semitones: 11 },
  { id: 'P8', name: 'Octave', steps: 7, semitones: 12 },
  { id: 'm9', name: 'Minor ninth', steps: 8, semitones: 13 },
  { id: 'M9', name: 'Major ninth', steps: 8, semitones: 14 },
] as const;

export type NamedInterval = (typeof INTERVALS)[number];
export type IntervalId = NamedInterval['id'];

export function intervalById(id: IntervalId): NamedInterval {
  return INTERVALS.find((interval) => interval.id === id) as NamedInterval;
}

export function pitchBelow(pitch: Pitch, { steps, semitones }: Interval): Pitch {
  return transposePitch(pitch, { steps: -steps, semitones: -semitones });
}

export function intervalBetween(from: Pitch, to: Pitch): Interval {
  return { steps: diatonicIndex(to) - diatonicIndex(from), semitones: toMidi(to) - toMidi(from) };
}

export function shiftOctaves(pitch: Pitch, octaves: number): Pitch {
  return { ...pitch, octave: pitch.octave + octaves };
}

/** How far a degree such as `5`, `b3` or `#11` lies above the root. Plain numbers follow the major scale. */
export function degreeInterval(degree: string): Interval {
  const [, accidental = '', number] = /^(#{1,2}|b{1,2})?([1-9]\d?)$/.exec(degree) ?? [];
  if (!number) throw new RangeError(`"${degree}" is not a degree; write it like 5, b3 or #4.`);
  const steps = Number(number) - 1;
  const alter = accidental.startsWith('b') ? -accidental.length : accidental.length;
  return { steps, semitones: toMidi(fromDiatonicIndex(steps, alter)) - toMidi(fromDiatonicIndex(0)) };
}

/** Spells degrees such as `1 b3 5` from a root. */
export function spellDegrees(root: Pitch, degrees: string): Pitch[] {
  return degrees.split(' ').map((degree) => transposePitch(root, degreeInterval(degree)));
}
