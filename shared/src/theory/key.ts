import type { Interval } from './interval';
import type { Pitch, Step } from './pitch';

/** A key signature. A printed page does not tell the mode, so it may be absent. */
export interface Key {
  /** Sharps (positive) or flats (negative), -7 to 7. */
  fifths: number;
  mode?: 'major' | 'minor';
}

const ORDER_OF_SHARPS: readonly Step[] = ['F', 'C', 'G', 'D', 'A', 'E', 'B'];

/** What a key signature does to a letter: 1, 0 or -1. */
export function keyAlter(fifths: number, step: Step): number {
  return Math.floor((fifths + 6 - ORDER_OF_SHARPS.indexOf(step)) / 7);
}

export function keyTonic({ fifths, mode }: Key): Pick<Pitch, 'step' | 'alter'> {
  const fifthsAboveF = fifths + (mode === 'minor' ? 4 : 1);
  const alter = Math.floor(fifthsAboveF / 7);
  return { step: ORDER_OF_SHARPS[fifthsAboveF - 7 * alter] as Step, alter };
}

/**
 * The key that lies `semitones` away, spelled with the fewest accidentals, and the interval that
 * takes every note there. Octaves keep the key. Between six sharps and six flats, going up
 * takes sharps and going down takes flats.
 */
export function transposeKey(key: Key, semitones: number): { key: Key; interval: Interval } {
  let { fifths } = key;
  if (semitones % 12 !== 0) {
    const sharps = (((fifths + 7 * semitones) % 12) + 12) % 12;
    fifths = sharps > 6 || (sharps === 6 && semitones < 0) ? sharps - 12 : sharps;
  }
  // A fifth spans 4 steps and 7 semitones; whole octaves make up the rest.
  const moved = fifths - key.fifths;
  const octaves = (semitones - 7 * moved) / 12;
  return { key: { ...key, fifths }, interval: { steps: 4 * moved + 7 * octaves, semitones } };
}

/** The key on a tonic, or undefined where it would need more than seven sharps or flats. */
export function keyOfTonic({ step, alter }: Pick<Pitch, 'step' | 'alter'>, mode: 'major' | 'minor'): Key | undefined {
  const fifths = ORDER_OF_SHARPS.indexOf(step) + 7 * alter - (mode === 'minor' ? 4 : 1);
  return Math.abs(fifths) <= 7 ? { fifths, mode } : undefined;
}

/** The sharps or flats of a signature in the order they are written. */
export function keySignature(fifths: number): Pick<Pitch, 'step' | 'alter'>[] {
  const order = fifths < 0 ? ORDER_OF_SHARPS.toReversed() : ORDER_OF_SHARPS;
  return order.slice(0, Math.abs(fifths)).map((step) => ({ step, alter: Math.sign(fifths) }));
}
