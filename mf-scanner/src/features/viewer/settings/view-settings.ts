import { DEFAULT_VOLUME, type Mix } from '@stavelight/shared/audio';
import type { Tablature } from '@stavelight/shared/notation';
import type { BarRange, Timeline } from '@stavelight/shared/score';
import { clamp, type InstrumentId, type Range } from '@stavelight/shared/theory';

export const RANGES = {
  bpm: { min: 20, max: 250 },
  volume: { min: 0, max: 100 },
  times: { min: 1, max: 9 },
  stepBpm: { min: 1, max: 20 },
  barsPerLine: { min: 2, max: 12 },
  barNumbers: { min: 0, max: 12 },
  fontSize: { min: 70, max: 170 },
} satisfies Record<string, Range>;

export const MOST_ROUNDS = 12;
export const MY_PART_MODES = ['louder', 'alone', 'silent'] as const;
export const HEADER_STYLES = ['compact', 'printed'] as const;

export interface RoundEntry {
  bpm: number;
  transposition: number;
  times: number;
}

/** How one reader wants to hear and see one sheet. None of it is saved to the score. */
export interface ViewSettings {
  /** Counted in the beat of the score's first marking; later markings keep their proportion. Absent, as written. */
  bpm?: number;
  transposition: number;
  /** Absent, each part has the instrument that the score gives it. */
  instrument?: InstrumentId;
  /** The address of a sound bank. */
  bank?: string;
  volume: number;
  mix: Mix;
  /** The id of a line, or of a staff. */
  myPart?: string;
  myPartMode: (typeof MY_PART_MODES)[number];
  metronome: boolean;
  countIn: boolean;
  accompaniment: boolean;
  loop?: BarRange;
  loopCountIn: boolean;
  /** It acts only in a loop. */
  trainer?: { stepBpm: number; targetBpm: number };
  /** While there are any, they set the tempo and the key. */
  rounds: RoundEntry[];

  /** As many bars as fit go on a line, whatever `barsPerLine` says. */
  fitsBars: boolean;
  barsPerLine: number;
  barNumbers: number;
  horizontal: boolean;
  follow: boolean;
  toneNames: boolean;
  german: boolean;
  /** In percent. */
  fontSize: number;
  header: (typeof HEADER_STYLES)[number];
  tablature: Tablature;
  piano: boolean;
  showsDoubts: boolean;
  showsOriginal: boolean;
}

export const DEFAULT_SETTINGS: ViewSettings = {
  transposition: 0,
  volume: DEFAULT_VOLUME,
  mix: {},
  myPartMode: 'louder',
  metronome: false,
  countIn: false,
  accompaniment: false,
  loopCountIn: false,
  rounds: [],
  fitsBars: true,
  barsPerLine: 4,
  barNumbers: 5,
  horizontal: false,
  follow: true,
  toneNames: false,
  german: false,
  fontSize: 100,
  header: 'compact',
  tablature: 'none',
  piano: false,
  showsDoubts: true,
  showsOriginal: false,
};

export function writtenBpm({ tempo }: Timeline): number {
  return clamp(Math.round(tempo.bpm), RANGES.bpm);
}
