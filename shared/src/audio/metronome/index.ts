export { type Accent, type Beat, type BeatPattern, MAX_BPM, MIN_BPM, SUBDIVISIONS, type Subdivision } from './beats';
export { CLICK_VOICES, type ClickKind, type ClickVoice, clickSamples, playClick } from './click';
export { Metronome, type MetronomeSettings } from './metronome';
export { workerTicker } from './ticker';
export { type MetronomeControl, useMetronome } from './use-metronome';
