import type { Score } from '@stavelight/shared/score';
import { type Key, transposeKey } from '@stavelight/shared/theory';

/** Ends a file's name, so that a file in another key is not taken for the original. */
export function transposedSuffix(semitones: number): string {
  return semitones === 0 ? '' : ` (${semitones > 0 ? '+' : ''}${semitones})`;
}

export function openingKey({ parts }: Score, transposition = 0): Key {
  const written = parts[0]?.staves[0]?.measures[0]?.key ?? parts[0]?.staves[0]?.key ?? { fifths: 0 };
  return transposition === 0 ? written : transposeKey(written, transposition).key;
}
