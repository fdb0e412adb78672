import {
  type Accent,
  type BeatPattern,
  CLICK_VOICES,
  type ClickVoice,
  SUBDIVISIONS,
  type Subdivision,
} from '@stavelight/shared/audio';
import type { Metre } from '@stavelight/shared/score';
import { type Checks, isBoolean, isText, listOf, oneOf, shaped, wholeWithin } from '../../common/checks';
import { remembered } from '../../common/remembered';
import { VOLUME_RANGE } from '../../common/volume-slider';
import { BEAT_TYPES, COUNT_RANGE, usualAccents } from './metre';
import { BPM_RANGE } from './tempo';

/** What a preset holds. The figures of a practice mode are kept while it is off. */
export interface Setup {
  bpm: number;
  metre: Metre;
  accents: Accent[];
  subdivision: Subdivision;
  speedsUp: boolean;
  speedUp: NonNullable<BeatPattern['speedUp']>;
  hasGaps: boolean;
  gaps: NonNullable<BeatPattern['gaps']>;
}

export type Preset = Setup & { name: string };

/** In the order that a tap on a beat goes through them. */
export const ACCENTS: readonly Accent[] = ['beat', 'medium', 'accent', 'silent'];
export const BARS_RANGE = { min: 1, max: 16 };
export const STEP_RANGE = { min: 1, max: 20 };

const COMMON_TIME = { beats: 4, beatType: 4 };

const CHECKS: Checks<Setup> = {
  bpm: wholeWithin(BPM_RANGE),
  metre: shaped({ beats: wholeWithin(COUNT_RANGE), beatType: oneOf(BEAT_TYPES) }),
  accents: (value) => listOf(oneOf(ACCENTS))(value) && wholeWithin(COUNT_RANGE)((value as unknown[]).length),
  subdivision: oneOf(SUBDIVISIONS),
  speedsUp: isBoolean,
  speedUp: shaped({
    stepBpm: wholeWithin(STEP_RANGE),
    everyBars: wholeWithin(BARS_RANGE),
    targetBpm: wholeWithin(BPM_RANGE),
  }),
  hasGaps: isBoolean,
  gaps: shaped({ playBars: wholeWithin(BARS_RANGE), silentBars: wholeWithin(BARS_RANGE) }),
};

export const useSetup = remembered<Setup>(
  'metronome',
  {
    bpm: 120,
    metre: COMMON_TIME,
    accents: usualAccents(COMMON_TIME),
    subdivision: 1,
    speedsUp: false,
    speedUp: { stepBpm: 4, everyBars: 4, targetBpm: 160 },
    hasGaps: false,
    gaps: { playBars: 3, silentBars: 1 },
  },
  CHECKS,
);

export const usePresets = remembered<{ presets: Preset[] }>(
  'metronome-presets',
  { presets: [] },
  { presets: listOf(shaped({ ...CHECKS, name: isText })) },
);

export const useSound = remembered<{ voice: ClickVoice; volume: number; flashes: boolean }>(
  'metronome-sound',
  { voice: 'beep', volume: 100, flashes: false },
  { voice: oneOf(CLICK_VOICES), volume: wholeWithin(VOLUME_RANGE), flashes: isBoolean },
);

export function patternOf({ bpm, accents, subdivision, speedsUp, speedUp, hasGaps, gaps }: Setup): BeatPattern {
  return { bpm, accents, subdivision, speedUp: speedsUp ? speedUp : undefined, gaps: hasGaps ? gaps : undefined };
}
