import { diatonicIndex, fromDiatonicIndex, type Pitch } from './pitch';

export interface Clef {
  sign: 'G' | 'F' | 'C';
  /** The staff line the sign sits on, 1 (bottom) to 5. */
  line: number;
  /** Octaves between what is written and what sounds: -1 for the tenor's G clef with an 8 below. */
  octave?: number;
}

export const TREBLE_CLEF: Clef = { sign: 'G', line: 2 };
export const BASS_CLEF: Clef = { sign: 'F', line: 4 };

const SIGN_PITCH = {
  G: { step: 'G', octave: 4 },
  F: { step: 'F', octave: 3 },
  C: { step: 'C', octave: 4 },
} as const;

/** The natural that sounds at a staff position: 0 is the bottom line, 1 the first space, 8 the top line. */
export function pitchAtPosition(clef: Clef, position: number): Pitch {
  return fromDiatonicIndex(bottomLineIndex(clef) + position);
}

/** The inverse of `pitchAtPosition`. */
export function staffPosition(clef: Clef, pitch: Pitch): number {
  return diatonicIndex(pitch) - bottomLineIndex(clef);
}

export function sameClef(a: Clef, b: Clef): boolean {
  return a.sign === b.sign && a.line === b.line && (a.octave ?? 0) === (b.octave ?? 0);
}

function bottomLineIndex({ sign, line, octave = 0 }: Clef): number {
  return diatonicIndex(SIGN_PITCH[sign]) + 7 * octave - 2 * (line - 1);
}
