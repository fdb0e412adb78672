import type { Fraction, Measure, Metre, NoteEvent, ScoreEvent, Tempo } from '../score';
import type { StaffKind } from './read-attributes';
import type { Signs } from './read-direction';
import type { XmlNode } from './xml-tree';

/** One part as the file states it: events by their time, not yet sorted into voices and bars. */
export interface PartReading {
  staves: StaffReading[];
  bars: BarReading[];
  slurs: [from: NoteEvent, to: NoteEvent][];
}

export interface StaffReading {
  /** By the staff's first clef. */
  kind: StaffKind | undefined;
  /** By bar. One in which the staff has nothing may be missing. */
  measures: (MeasureReading | undefined)[];
}

export interface MeasureReading extends Omit<Measure, 'voices'> {
  events: TimedEvent[];
  marks: Mark[];
  octaveLines: { at: Fraction; ottava: number }[];
}

export interface TimedEvent {
  at: Fraction;
  /** The file's name for the voice. */
  voice: string;
  event: ScoreEvent;
}

/** What is printed over or under a staff at some time, and in the score belongs to an event. */
export type Mark = { at: Fraction } & Pick<ScoreEvent, 'dynamic' | 'words' | 'chordSymbol'>;

export interface BarReading {
  /** It has no number of its own. */
  isImplicit: boolean;
  /** As far as any voice goes, with hidden rests. */
  length: Fraction;
  metre?: Metre | undefined;
  tempos: { at: Fraction; tempo: Tempo }[];
  signs: { at: Fraction; signs: Signs }[];
  barlines: XmlNode[];
}
