import { MIN_RANGE_SEMITONES, VOCAL_RANGES, type VocalRange } from '@stavelight/shared/contract';
import { type MidiRange, VOICE_RANGES } from '@stavelight/shared/theory';

/** C2 to C6. */
export const RANGE_LIMITS: MidiRange = { low: 36, high: 84 };

/** Countertenor and contralto share their notes, so `preferred` settles a tie. */
export function nearestVoiceType(range: MidiRange, preferred?: VocalRange): VocalRange {
  const cost = (type: VocalRange): number => {
    const { low, high } = VOICE_RANGES[type];
    const tieBreak = type === preferred ? -0.2 : Number(type === 'countertenor') / 10;
    // The bottom of an untrained voice says more about it than the top, which practice moves.
    return 2 * Math.abs(low - range.low) + Math.abs(high - range.high) + tieBreak;
  };
  return VOCAL_RANGES.toSorted((a, b) => cost(a) - cost(b))[0] as VocalRange;
}

/** Keeps a range within the limits and widens it, mostly upwards, until a triad fits. */
export function usableRange({ low, high }: MidiRange): MidiRange {
  const missing = Math.max(0, MIN_RANGE_SEMITONES - (high - low));
  const bottom = Math.min(
    Math.max(low - Math.floor(missing / 3), RANGE_LIMITS.low),
    RANGE_LIMITS.high - MIN_RANGE_SEMITONES,
  );
  return { low: bottom, high: Math.min(Math.max(high, bottom + MIN_RANGE_SEMITONES), RANGE_LIMITS.high) };
}
