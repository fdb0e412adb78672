import type { Accent, Subdivision } from '@stavelight/shared/audio';
import type { Metre } from '@stavelight/shared/score';

export const COUNT_RANGE = { min: 1, max: 24 };
export const BEAT_TYPES = [2, 4, 8, 16];

export function metreName({ beats, beatType }: Metre): string {
  return `${beats}/${beatType}`;
}

/** Counted in dotted beats: 6/8 has two of them. */
export function isCompound({ beats, beatType }: Metre): boolean {
  return beatType >= 8 && beats > 3 && beats % 3 === 0;
}

export function usualAccents(metre: Metre): Accent[] {
  const length = isCompound(metre) ? metre.beats / 3 : metre.beats;
  const stressed = length > 4 ? groupStarts(length) : [];
  return Array.from({ length }, (_, index) => {
    if (index === 0) return 'accent';
    return stressed.includes(index) ? 'medium' : 'beat';
  });
}

/** Entering a compound metre brings its three parts to the beat, and leaving one takes them away. */
export function subdivisionAfter(from: Metre, to: Metre, subdivision: Subdivision): Subdivision {
  if (isCompound(from) === isCompound(to)) return subdivision;
  return isCompound(to) ? 3 : 1;
}

/** Long bars fall into threes or fours where they can, five into 3 + 2, and other odd ones into twos and a last three. */
function groupStarts(length: number): number[] {
  if (length === 5) return [3];
  const size = [3, 4].find((each) => length % each === 0) ?? 2;
  return Array.from({ length: Math.floor(length / size) }, (_, group) => group * size);
}
