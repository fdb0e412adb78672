import {
  easiestRoot,
  type Pitch,
  pitchClass,
  SCALES,
  type ScaleId,
  scaleSemitones,
  spellScale,
} from '@stavelight/shared/theory';
import { degreesAbove, isWithin } from '../../common/calculator/pitch-sets';
import { wholeNumbers } from '../../common/pick';

export interface FoundScale {
  root: Pitch;
  id: ScaleId;
  /** How many of its notes were not pressed. */
  missing: number;
}

const MAX_MATCHES = 8;

/** The scales made of exactly these keys or, if there are none, those that hold them. The lowest key is the likeliest root. */
export function identifyScales(midis: number[]): FoundScale[] {
  const lowest = Math.min(...midis);
  const found = wholeNumbers({ min: lowest, max: lowest + 11 }).flatMap((rootMidi) =>
    SCALES.flatMap(({ id }) => {
      const scale = new Set(scaleSemitones(id).map(pitchClass));
      const pressed = degreesAbove(rootMidi, midis);
      const missing = scale.size - pressed.size;
      // Every note could be the root of these two, and the chromatic scale holds anything.
      const isRepeat = (id === 'chromatic' || id === 'whole-tone') && rootMidi !== lowest;
      if (isRepeat || (id === 'chromatic' && missing > 0) || !isWithin(pressed, scale)) return [];
      return [{ rootMidi, id, missing }];
    }),
  );
  const exact = found.filter(({ missing }) => missing === 0);
  return (exact.length > 0 ? exact : found)
    .toSorted((a, b) => Number(a.rootMidi !== lowest) - Number(b.rootMidi !== lowest) || a.missing - b.missing)
    .slice(0, MAX_MATCHES)
    .map(({ rootMidi, id, missing }) => ({ root: easiestRoot(rootMidi, (root) => spellScale(root, id)), id, missing }));
}
