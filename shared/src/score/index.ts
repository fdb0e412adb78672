export { check, type ScoreWarning, type WarningCode } from './check';
export { metreLength, type NoteValue, noteLength, noteValue, writtenLength } from './duration';
export * from './fraction';
export * from './model';
export { writeMusicXml } from './musicxml/write-musicxml';
export { type EventAddress, type ResolvedScore, resolveScore } from './resolve';
export { DEFAULT_BPM, playedBarAt, type Timeline, type TimelineBar, type TimelineNote, toTimeline } from './timeline';
export { transpose } from './transpose';
export { writeMidi } from './write-midi';
