import {
  CHORDS,
  type ChordId,
  chordSemitones,
  easiestRoot,
  type Pitch,
  pitchClass,
  spellChord,
} from '@stavelight/shared/theory';
import { degreesAbove, distinctNotes, isWithin } from '../../common/calculator/pitch-sets';

export interface FoundChord {
  root: Pitch;
  id: ChordId;
  /** Which of the chord's notes is in the bass; 0 is the root. */
  inversion: number;
  lacksFifth: boolean;
}

const FIFTH = 7;

/** In any voicing, given the keys from the bottom up. Whole chords come first, and of those the ones in root position. */
export function identifyChords(midis: number[]): FoundChord[] {
  const [bass = 0] = midis;
  const found = distinctNotes(midis).flatMap((rootMidi) =>
    CHORDS.flatMap(({ id }) => {
      const tones = chordSemitones(id).map(pitchClass);
      const pressed = degreesAbove(rootMidi, midis);
      const missing = tones.filter((tone) => !pressed.has(tone));
      // A seventh or ninth chord is often played without its fifth.
      const lacksFifth = tones.length > 3 && missing.length === 1 && missing[0] === FIFTH;
      if (!isWithin(pressed, new Set(tones)) || (missing.length > 0 && !lacksFifth)) return [];
      const root = easiestRoot(rootMidi, (candidate) => spellChord(candidate, id));
      return [{ root, id, inversion: tones.indexOf(pitchClass(bass - rootMidi)), lacksFifth }];
    }),
  );
  return found.toSorted((a, b) => Number(a.lacksFifth) - Number(b.lacksFifth) || a.inversion - b.inversion);
}
