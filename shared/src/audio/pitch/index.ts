export { filter } from './filter';
export { type PitchFrame, PitchTracker, trackPitch } from './pitch-tracker';
