import { degreeInterval, spellDegrees } from './interval';
import { type Key, keyOfTonic, keyTonic, transposeKey } from './key';
import { type Pitch, toMidi } from './pitch';
import { pitchClass, plainSpelling, withoutDoubleAccidental } from './spelling';

/** `mode` is the key whose signature the scale is written in. Gipsy is the Hungarian minor. */
export const SCALES = [
  { id: 'major', name: 'Major', degrees: '1 2 3 4 5 6 7 8', mode: 'major' },
  { id: 'whole-tone', name: 'Whole-tone', degrees: '1 2 3 #4 #5 #6 8', mode: null },
  { id: 'natural-minor', name: 'Natural Minor', degrees: '1 2 b3 4 5 b6 b7 8', mode: 'minor' },
  { id: 'harmonic-minor', name: 'Harmonic Minor', degrees: '1 2 b3 4 5 b6 7 8', mode: 'minor' },
  { id: 'melodic-minor', name: 'Melodic Minor', degrees: '1 2 b3 4 5 6 7 8', mode: 'minor' },
  { id: 'major-pentatonic', name: 'Major Pentatonic', degrees: '1 2 3 5 6 8', mode: 'major' },
  { id: 'minor-pentatonic', name: 'Minor Pentatonic', degrees: '1 b3 4 5 b7 8', mode: 'minor' },
  { id: 'blues', name: 'Blues', degrees: '1 b3 4 b5 5 b7 8', mode: 'minor' },
  { id: 'chromatic', name: 'Chromatic', degrees: '1 #1 2 #2 3 4 #4 5 #5 6 #6 7 8', mode: null },
  { id: 'gipsy', name: 'Gipsy', degrees: '1 2 b3 #4 5 b6 7 8', mode: 'minor' },
] as const;

export type Scale = (typeof SCALES)[number];
export type ScaleId = Scale['id'];

const FALLING_CHROMATIC = '1 b2 2 b3 3 4 #4 5 b6 6 b7 7 8';
const BLUE_NOTE_INDEX = 3;

export function scaleById(id: ScaleId): Scale {
  return SCALES.find((scale) => scale.id === id) as Scale;
}

/** One octave between `root` and the tonic above it. Melodic minor falls as natural minor. */
export function spellScale(root: Pitch, id: ScaleId, direction: 'up' | 'down' = 'up'): Pitch[] {
  const notes = spellDegrees(root, direction === 'up' ? scaleById(id).degrees : fallingDegrees(id));
  // These scales have no letter for each note, so readability decides.
  const readable = notes.map((note, index) => {
    if (index === 0 || index === notes.length - 1) return note;
    if (id === 'whole-tone') return plainSpelling(note);
    if (id === 'chromatic' || (id === 'blues' && index === BLUE_NOTE_INDEX)) return withoutDoubleAccidental(note);
    return note;
  });
  return direction === 'up' ? readable : readable.toReversed();
}

/** Semitones above the tonic, from 0 to 12. */
export function scaleSemitones(id: ScaleId): number[] {
  return scaleById(id)
    .degrees.split(' ')
    .map((degree) => degreeInterval(degree).semitones);
}

/** The signature to write a scale in; none for the keyless scales, or where the root has no key of its own. */
export function scaleKey(root: Pitch, id: ScaleId): Key {
  const { mode } = scaleById(id);
  return (mode && keyOfTonic(root, mode)) ?? { fifths: 0 };
}

/** The root that musicians use for the same scale: F sharp for G flat minor, E flat for D sharp major. */
export function usualScaleRoot(root: Pitch, id: ScaleId): Pitch {
  const mode = scaleById(id).mode ?? 'major';
  if (keyOfTonic(root, mode)) return root;
  const home = { fifths: 0, mode };
  const semitones = pitchClass(toMidi(root) - toMidi({ ...keyTonic(home), octave: 0 }));
  const tonic = keyTonic(transposeKey(home, semitones).key);
  return { ...tonic, octave: (toMidi(root) - toMidi({ ...tonic, octave: 0 })) / 12 };
}

function fallingDegrees(id: ScaleId): string {
  if (id === 'chromatic') return FALLING_CHROMATIC;
  return scaleById(id === 'melodic-minor' ? 'natural-minor' : id).degrees;
}
