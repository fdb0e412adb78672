export { type PitchFrame, PitchTracker, trackPitch } from './pitch-tracker';
