import { transposePitch } from './interval';
import { type Key, keyTonic } from './key';
import { diatonicIndex, fromDiatonicIndex, type Pitch, toMidi } from './pitch';

const SHARP_SIDE = [0, 0, 1, 1, 2, 3, 3, 4, 4, 5, 5, 6];
const FLAT_SIDE = [0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6];
/** Letters above the tonic for each semitone: 1 b2 2 b3 3 4 #4 5 b6 6 b7 7. */
const CHROMATIC_STEPS = [0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6];

/** 0 for any C, up to 11 for any B. */
export function pitchClass(midi: number): number {
  return ((midi % 12) + 12) % 12;
}

/** Names a sound that has no musical context, such as a piano key or a tuner's reading. */
export function spellMidi(midi: number, accidental: 'sharp' | 'flat' = 'sharp'): Pitch {
  const letter = (accidental === 'sharp' ? SHARP_SIDE : FLAT_SIDE)[pitchClass(midi)] as number;
  const index = 7 * (Math.floor(midi / 12) - 1) + letter;
  return fromDiatonicIndex(index, midi - toMidi(fromDiatonicIndex(index)));
}

/** Names a sound by its place in a key: the fourth is raised, and other chromatic notes are lowered degrees. */
export function spellInKey(midi: number, key: Key): Pitch {
  const tonic = { ...keyTonic(key), octave: 4 };
  const semitones = midi - toMidi(tonic);
  const steps = (CHROMATIC_STEPS[pitchClass(semitones)] as number) + 7 * Math.floor(semitones / 12);
  const pitch = transposePitch(tonic, { steps, semitones });
  const isLeadingNote = pitchClass(semitones) === 11;
  return isLeadingNote ? pitch : withoutDoubleAccidental(pitch);
}

/** The same sound by its everyday name: F for E sharp, A for B double flat. */
export function plainSpelling(pitch: Pitch): Pitch {
  return spellMidi(toMidi(pitch), pitch.alter < 0 ? 'flat' : 'sharp');
}

export function withoutDoubleAccidental(pitch: Pitch): Pitch {
  return Math.abs(pitch.alter) > 1 ? plainSpelling(pitch) : pitch;
}

/**
 * Spells whatever `build` makes of a root, naming a black-key root so that the result has the
 * fewest accidentals: D flat major, but C sharp minor.
 */
export function easiestRoot(midi: number, build: (root: Pitch) => Pitch[]): Pitch {
  const [sharp, flat] = [spellMidi(midi, 'sharp'), spellMidi(midi, 'flat')];
  if (diatonicIndex(sharp) === diatonicIndex(flat)) return sharp;
  const cost = (root: Pitch): number =>
    build(root).reduce((sum, { alter }) => sum + (Math.abs(alter) > 1 ? 10 : Math.abs(alter)), 0);
  const [sharpCost, flatCost] = [cost(sharp), cost(flat)];
  if (sharpCost !== flatCost) return sharpCost < flatCost ? sharp : flat;
  return sharp.step === 'F' || sharp.step === 'C' ? sharp : flat;
}
