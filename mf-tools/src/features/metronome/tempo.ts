import { MAX_BPM, MIN_BPM } from '@stavelight/shared/audio';
import { clamp } from '@stavelight/shared/theory';

export const BPM_RANGE = { min: MIN_BPM, max: MAX_BPM };
export const TAP_MEMORY_MS = 5000;

/** Each word holds up to the tempo beside it. */
const WORDS = {
  grave: 39,
  largo: 59,
  larghetto: 65,
  adagio: 75,
  andante: 107,
  moderato: 119,
  allegro: 155,
  vivace: 175,
  presto: 199,
};

export function tempoWord(bpm: number): string {
  return Object.entries(WORDS).find(([, fastest]) => bpm <= fastest)?.[0] ?? 'prestissimo';
}

export function addTap(tapsMs: number[], nowMs: number): number[] {
  return [...tapsMs.filter((tap) => nowMs - tap <= TAP_MEMORY_MS), nowMs];
}

/** From the mean interval, once there are two taps. */
export function tappedBpm(tapsMs: number[]): number | undefined {
  if (tapsMs.length < 2) return undefined;
  const meanMs = (Math.max(...tapsMs) - Math.min(...tapsMs)) / (tapsMs.length - 1);
  return clamp(Math.round(60_000 / meanMs), BPM_RANGE);
}
