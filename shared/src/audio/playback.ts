import type { Timeline } from '../score';
import type { Instrument } from '../theory';
import type { SampleCache } from './output';
import { loadSound, type Sound } from './sound-bank';

/** How a timeline is to be heard. None of it changes the score. */
export interface PlaybackSettings {
  /** 1 is the timeline's own tempo. */
  speed: number;
  /** In semitones. */
  transposition: number;
  instrument: Instrument;
}

export function loadSoundFor(cache: SampleCache, { notes }: Timeline, settings: PlaybackSettings): Promise<Sound> {
  return loadSound(
    cache,
    settings.instrument,
    notes.map(({ midi }) => midi + settings.transposition),
  );
}

/** A gain at which a melody and a full choir are about equally loud. */
export function mixGain({ notes, durationSeconds }: Timeline): number {
  const sounding = notes.reduce((total, note) => total + note.durationSeconds, 0);
  return 1.4 / Math.sqrt(Math.max(1, sounding / (durationSeconds || 1)));
}
