import { pitchClass } from '@stavelight/shared/theory';

/** The different notes among `midis`, as semitones above `rootMidi` within one octave. */
export function degreesAbove(rootMidi: number, midis: number[]): Set<number> {
  return new Set(midis.map((midi) => pitchClass(midi - rootMidi)));
}

export function isWithin(part: Set<number>, whole: Set<number>): boolean {
  return [...part].every((member) => whole.has(member));
}

/** The lowest key of each note, given keys from the bottom up. */
export function distinctNotes(midis: number[]): number[] {
  return midis.filter((midi, index) => midis.findIndex((other) => pitchClass(other - midi) === 0) === index);
}
