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
