export { metreLength, type NoteValue, noteLength, noteValue, writtenLength } from './duration';
export * from './fraction';
export * from './model';
