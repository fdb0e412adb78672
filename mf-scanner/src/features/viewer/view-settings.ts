import type { PlaybackSettings } from '@stavelight/shared/audio';
import { type Score, type Timeline, transpose } from '@stavelight/shared/score';
import { INSTRUMENTS, type Instrument, PIANO } from '@stavelight/shared/theory';

export const TEMPO_RANGE = { min: 20, max: 250 };
export const TRANSPOSITION_RANGE = { min: -12, max: 12 };

/** How the reader wants to hear and see a sheet. None of it is saved to the score. */
export interface ViewSettings {
  /** Counted in the beat of the score's first marking. Later markings keep their proportion to it. */
  bpm: number;
  transposition: number;
  instrument: Instrument;
}

export function writtenSettings(score: Score, { tempo }: Timeline): ViewSettings {
  return {
    bpm: clamp(Math.round(tempo.bpm), TEMPO_RANGE),
    transposition: 0,
    instrument: INSTRUMENTS.find(({ program }) => program === score.parts[0]?.program) ?? PIANO,
  };
}

export function toPlayback({ bpm, transposition, instrument }: ViewSettings, { tempo }: Timeline): PlaybackSettings {
  return { speed: bpm / tempo.bpm, transposition, instrument };
}

/** The score with the settings written into it, for a file that is to sound like the player. */
export function scoreAsHeard(
  score: Score,
  timeline: Timeline,
  { speed, transposition, instrument }: PlaybackSettings,
): Score {
  const { parts, ...moved } = transpose(score, transposition);
  const bars = score.bars.map((bar, index) => {
    const tempo = bar.tempo ?? (index === 0 ? timeline.tempo : undefined);
    return tempo ? { ...bar, tempo: { ...tempo, bpm: tempo.bpm * speed } } : bar;
  });
  return { ...moved, bars, parts: parts.map((part) => ({ ...part, program: instrument.program })) };
}

export function clamp(value: number, { min, max }: { min: number; max: number }): number {
  return Math.min(max, Math.max(min, value));
}
