export * from './metronome';
export { type AudioOutput, SAMPLE_RATE } from './output';
export * from './pitch';
export type { PlaybackSettings } from './playback';
export { MAX_RENDER_MINUTES, renderedSeconds, renderOffline } from './render-offline';
export { encodeWav } from './wav';
