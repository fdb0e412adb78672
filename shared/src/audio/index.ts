export * from './metronome';
export { type LineSound, mixLines } from './mix';
export { type AudioOutput, SAMPLE_RATE } from './output';
export { distinctPasses, type Pass, passAt } from './passes';
export * from './pitch';
export {
  inSequence,
  type NotesPlayback,
  type PlayNotesOptions,
  playNotes,
  preloadNotes,
  type SimpleNote,
} from './play-notes';
export { DEFAULT_VOLUME, type Mix, type PlaybackSettings, type Round, type Strip } from './playback';
export { MAX_RENDER_MINUTES, renderedSeconds, renderOffline } from './render-offline';
export { SOUND_BANKS } from './sound-bank';
export { useWakeLock } from './use-wake-lock';
export { encodeWav } from './wav';
