export { type AbcReading, readAbc } from './read-abc';
export type { AbcProblem } from './source';
