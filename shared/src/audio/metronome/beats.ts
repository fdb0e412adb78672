import type { ClickKind } from './click';

export const MIN_BPM = 20;
export const MAX_BPM = 250;

export type Accent = 'accent' | 'medium' | 'beat' | 'silent';

export const SUBDIVISIONS = [1, 2, 3, 4, 5, 6, 'swing', 'dotted'] as const;
export type Subdivision = (typeof SUBDIVISIONS)[number];

export interface BeatPattern {
  /** Beats heard per minute, whatever the metre. */
  bpm: number;
  /** One for each beat of the bar. */
  accents: readonly Accent[];
  subdivision?: Subdivision;
  /** Moves the tempo towards `targetBpm`, at bar lines. */
  speedUp?: { stepBpm: number; everyBars: number; targetBpm: number };
  /** Falls silent for some bars, in which the player keeps time alone. */
  gaps?: { playBars: number; silentBars: number };
}

export interface Beat {
  /** Seconds on the audio clock. */
  time: number;
  /** Bars and beats count from 0. */
  bar: number;
  index: number;
  bpm: number;
  /** Whole bars played at this tempo. */
  barsAtTempo: number;
  isSilentBar: boolean;
}

export function firstBeat({ bpm }: BeatPattern, time: number): Beat {
  return { time, bar: 0, index: 0, bpm, barsAtTempo: 0, isSilentBar: false };
}

export function nextBeat(beat: Beat, pattern: BeatPattern): Beat {
  return fitToBar({ ...beat, time: beat.time + 60 / beat.bpm, index: beat.index + 1 }, pattern);
}

/** The same moment under new settings. The count goes on, unless the new bar is too short for it. */
export function changeBeat(beat: Beat, before: BeatPattern, after: BeatPattern): Beat {
  const keepsTempo = before.bpm === after.bpm && Boolean(before.speedUp) === Boolean(after.speedUp);
  const tempo = keepsTempo ? {} : { bpm: after.bpm, barsAtTempo: 0 };
  return fitToBar({ ...beat, ...tempo, isSilentBar: beat.isSilentBar && Boolean(after.gaps) }, after);
}

function fitToBar(beat: Beat, { accents, speedUp, gaps }: BeatPattern): Beat {
  if (beat.index < accents.length) return beat;
  const bar = beat.bar + 1;
  const isSilentBar = gaps !== undefined && bar % (gaps.playBars + gaps.silentBars) >= gaps.playBars;
  const downbeat = { ...beat, bar, index: 0, barsAtTempo: beat.barsAtTempo + 1, isSilentBar };
  if (!speedUp || downbeat.barsAtTempo < speedUp.everyBars) return downbeat;
  const step = Math.max(-speedUp.stepBpm, Math.min(speedUp.stepBpm, speedUp.targetBpm - beat.bpm));
  return { ...downbeat, bpm: beat.bpm + step, barsAtTempo: 0 };
}

export function clicksOf(beat: Beat, { accents, subdivision = 1 }: BeatPattern): { time: number; kind: ClickKind }[] {
  if (beat.isSilentBar) return [];
  const accent = accents[beat.index] ?? 'beat';
  // A silenced beat keeps its subdivisions, which is how one practises against the off-beats.
  const between = offBeats(subdivision).map((part) => ({
    time: beat.time + (part * 60) / beat.bpm,
    kind: 'subdivision' as const,
  }));
  return accent === 'silent' ? between : [{ time: beat.time, kind: accent }, ...between];
}

function offBeats(subdivision: Subdivision): number[] {
  if (subdivision === 'swing') return [2 / 3];
  if (subdivision === 'dotted') return [3 / 4];
  return Array.from({ length: subdivision - 1 }, (_, i) => (i + 1) / subdivision);
}
