/** Times are in quarter notes from the start of the measure. */
export interface Note {
  midi: number;
  onset: number;
  duration: number;
}

export interface Signs {
  key: string;
  /** Null where none is printed. */
  time: string | null;
  clef: string;
}

/** One measure of one staff, with the signs in force at its first note. */
export interface Measure extends Signs {
  notes: Note[];
  syllables: string[];
}

export type StaffMeasures = Measure[];

/** In quarter notes: forgives tuplets rounded to whole divisions, never a 128th note. */
export const TOLERANCE = 0.02;

const near = (a: number, b: number): boolean => Math.abs(a - b) <= TOLERANCE;

export const samePitch = (a: Note, b: Note): boolean => a.midi === b.midi;

export const sameRhythm = (a: Note, b: Note): boolean => near(a.onset, b.onset) && near(a.duration, b.duration);

export const sameNote = (a: Note, b: Note): boolean => samePitch(a, b) && sameRhythm(a, b);
