import { degreeInterval, shiftOctaves, spellDegrees } from './interval';
import { type Pitch, toMidi } from './pitch';

export const CHORDS = [
  { id: 'major', name: 'Major', suffix: '', degrees: '1 3 5' },
  { id: 'minor', name: 'Minor', suffix: 'm', degrees: '1 b3 5' },
  { id: 'dim', name: 'Diminished', suffix: 'dim', degrees: '1 b3 b5' },
  { id: 'aug', name: 'Augmented', suffix: 'aug', degrees: '1 3 #5' },
  { id: 'sus2', name: 'Suspended second', suffix: 'sus2', degrees: '1 2 5' },
  { id: 'sus4', name: 'Suspended fourth', suffix: 'sus4', degrees: '1 4 5' },
  { id: '6', name: 'Major sixth', suffix: '6', degrees: '1 3 5 6' },
  { id: 'm6', name: 'Minor sixth', suffix: 'm6', degrees: '1 b3 5 6' },
  { id: '7', name: 'Dominant seventh', suffix: '7', degrees: '1 3 5 b7' },
  { id: 'maj7', name: 'Major seventh', suffix: 'maj7', degrees: '1 3 5 7' },
  { id: 'm7', name: 'Minor seventh', suffix: 'm7', degrees: '1 b3 5 b7' },
  { id: 'mMaj7', name: 'Minor-major seventh', suffix: 'mMaj7', degrees: '1 b3 5 7' },
  { id: 'm7b5', name: 'Half-diminished seventh', suffix: 'm7b5', degrees: '1 b3 b5 b7' },
  { id: 'dim7', name: 'Diminished seventh', suffix: 'dim7', degrees: '1 b3 b5 bb7' },
  { id: '7sus4', name: 'Seventh suspended fourth', suffix: '7sus4', degrees: '1 4 5 b7' },
  { id: 'add9', name: 'Added ninth', suffix: 'add9', degrees: '1 3 5 9' },
  { id: '9', name: 'Dominant ninth', suffix: '9', degrees: '1 3 5 b7 9' },
  { id: 'maj9', name: 'Major ninth', suffix: 'maj9', degrees: '1 3 5 7 9' },
  { id: 'm9', name: 'Minor ninth', suffix: 'm9', degrees: '1 b3 5 b7 9' },
  { id: '7b9', name: 'Seventh flat nine', suffix: '7b9', degrees: '1 3 5 b7 b9' },
  { id: '7#9', name: 'Seventh sharp nine', suffix: '7#9', degrees: '1 3 5 b7 #9' },
  { id: '7b13', name: 'Seventh flat thirteen', suffix: '7b13', degrees: '1 3 5 b7 b13' },
] as const;

export type Chord = (typeof CHORDS)[number];
export type ChordId = Chord['id'];

export function chordById(id: ChordId): Chord {
  return CHORDS.find((chord) => chord.id === id) as Chord;
}

/** In root position, from the bottom up. */
export function spellChord(root: Pitch, id: ChordId): Pitch[] {
  return spellDegrees(root, chordById(id).degrees);
}

/** Semitones above the root. */
export function chordSemitones(id: ChordId): number[] {
  return chordById(id)
    .degrees.split(' ')
    .map((degree) => degreeInterval(degree).semitones);
}

/** Puts a chord's second note in the bass (inversion 1), its third (2) and so on; lower notes go up by octaves. */
export function invertChord(rootPosition: Pitch[], inversion: number): Pitch[] {
  const bass = rootPosition[inversion];
  if (!bass) throw new RangeError(`A chord of ${rootPosition.length} notes has no inversion ${inversion}.`);
  return rootPosition
    .map((note) => shiftOctaves(note, Math.max(0, Math.ceil((toMidi(bass) - toMidi(note)) / 12))))
    .toSorted((a, b) => toMidi(a) - toMidi(b));
}
