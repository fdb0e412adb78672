export { matchBars } from './match-bars';
export { type AbcReading, readAbc } from './read-abc';
export { rewriteAbc } from './rewrite-abc';
export type { AbcProblem } from './source';
