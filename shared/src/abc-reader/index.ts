export { matchBars } from './match-bars';
export { findDifference, previewBar, type ReadText } from './preview-bar';
export { type AbcReading, readAbc } from './read-abc';
export { rewriteAbc } from './rewrite-abc';
export type { AbcProblem } from './source';
