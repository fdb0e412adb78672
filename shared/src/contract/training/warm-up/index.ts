export { buildWarmUp, type WarmUpExercise, type WarmUpRequest } from './build-warm-up';
export { type Performer, semitonesToSound, voiceClef } from './performers';
export { type PracticeExercise, toPracticeExercise } from './practice-exercise';
