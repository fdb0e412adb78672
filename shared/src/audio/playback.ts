import type { BarRange } from '../score';
import type { Instrument, InstrumentId } from '../theory';

/** How a timeline is to be heard. None of it changes the score. */
export interface PlaybackSettings {
  /** 1 is the timeline's own tempo. */
  speed: number;
  /** In semitones. */
  transposition: number;
  /** For every line that the mix gives none. */
  instrument: Instrument;
  /** The address of a sound bank: one of `SOUND_BANKS`, or a set in soundfont-player's format. */
  bank?: string;
  a4Hz?: number;
  /** 0 to 100. */
  volume?: number;
  mix?: Mix;
  /** The line or part that stands out from the others. */
  focus?: string;
  metronome?: boolean;
  /** Plays the chord symbols. */
  accompaniment?: boolean;
  /** Before the start of the piece. */
  countIn?: boolean;
  /** Printed bars, played again and again, or once for each of the `rounds`. */
  loop?: BarRange;
  /** Before every pass of the loop. */
  loopCountIn?: boolean;
  /** Each pass is faster than the last by `step`, from `speed` up to `target`. */
  trainer?: { step: number; target: number };
  /** One pass for each. They take the place of `speed`, `transposition` and `trainer`. */
  rounds?: Round[];
}

export type Round = Pick<PlaybackSettings, 'speed' | 'transposition'>;

/** By the id of a line, a staff or a part. A strip acts on all the lines that it stands for. */
export type Mix = Record<string, Strip | undefined>;

export interface Strip {
  /** 0 to 100. */
  volume?: number;
  muted?: boolean;
  solo?: boolean;
  instrument?: InstrumentId;
}

export const DEFAULT_VOLUME = 50;

/** The default volume leaves a sound as it is, and the highest doubles it. */
export function volumeGain(volume = DEFAULT_VOLUME): number {
  const share = volume / DEFAULT_VOLUME;
  return share < 1 ? share * share : share;
}
