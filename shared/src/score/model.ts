import type { Clef, Key, Pitch } from '../theory';
import type { Fraction } from './fraction';

export const SCORE_VERSION = 1;

/**
 * A piece of music as plain JSON. `bars` holds what all parts share, and every staff has one
 * measure for each bar. Metre, tempo, clef and key stay in force until they are stated again;
 * restating the one in force is harmless and prints nothing.
 */
export interface Score {
  version: typeof SCORE_VERSION;
  title?: string;
  composer?: string;
  bars: Bar[];
  parts: Part[];
  notices?: ScanNotice[];
}

/** What the recogniser has to say about a whole page. */
export interface ScanNotice {
  page: number;
  /** Staves of tablature or percussion were left out, or more than half of the page's bars are in doubt. */
  kind: 'tablature' | 'percussion' | 'mostly-guessed';
}

export interface Bar {
  /** Unique in the score, and kept when other bars are inserted or deleted. */
  id: string;
  /** Until one is stated, an unprinted 4/4 is in force. */
  metre?: Metre;
  tempo?: Tempo;
  /** Short on purpose and not numbered: an upbeat, or the second half of a bar cut by a repeat or line end. */
  partial?: 'pickup' | 'split';
  repeatStart?: boolean;
  repeatEnd?: boolean;
  /** How often the section closed by `repeatEnd` is played in all, when that is not twice. */
  repeatTimes?: number;
  /** The passes that play this bar, such as [1] or [1, 2]. Set on every bar under the bracket. */
  ending?: number[];
  /** The closing bar line, when it is not a plain one. `repeatEnd` wins over it. */
  barline?: 'double' | 'final' | 'dashed' | 'none';
  /** Signs at the start of the bar, which jumps lead to. */
  segno?: boolean;
  coda?: boolean;
  /** Instructions at the end of the bar. `fine` and `toCoda` apply once a jump has been taken. */
  jump?: 'da-capo' | 'dal-segno';
  fine?: boolean;
  toCoda?: boolean;
  /** Where the bar is on the scanned pages, over all its staves. */
  boxes?: SourceBox[];
  doubts?: Doubt[];
}

export interface Metre {
  beats: number;
  beatType: number;
  symbol?: 'common' | 'cut';
  /** In force, but not printed. */
  hidden?: boolean;
}

export interface Tempo {
  /** Beats per minute. */
  bpm: number;
  /** The note that is counted; a quarter when absent. */
  beat?: Fraction;
  /** Words such as "Allegro". */
  text?: string;
  /** The speed only follows from the words: it is played, but not printed. */
  implied?: boolean;
}

/** One instrument or singer. A piano is one part with two staves. */
export interface Part {
  name?: string;
  /** General MIDI program, counted from 0. */
  program?: number;
  staves: Staff[];
}

export interface Staff {
  /** Clef and key at the start of the piece. */
  clef: Clef;
  key: Key;
  measures: Measure[];
}

/** One staff's share of a bar. Its voices may be shorter or longer than the metre; `check` warns. */
export interface Measure {
  /** Clef and key from the start of this measure on. */
  clef?: Clef;
  key?: Key;
  /** Clefs inside the measure, in order; `at` counts from its start. */
  clefChanges?: { at: Fraction; clef: Clef }[];
  /** Upper voice first. A voice continues in the next measure at the same index. */
  voices: Voice[];
}

/** Events that follow one another from the start of the measure. */
export interface Voice {
  events: ScoreEvent[];
}

export type ScoreEvent = NoteEvent | RestEvent | GapEvent;

interface EventBase {
  /** The time it takes, with dots and tuplet applied: 3/8 for a dotted quarter, 1/12 for a triplet eighth. */
  duration: Fraction;
  tuplet?: Tuplet;
  fermata?: boolean;
  dynamic?: Dynamic;
  /** As printed, such as "F#m7" or "Bb/D". */
  chordSymbol?: string;
  /** Free text above the staff, such as "rit.". */
  words?: string;
  box?: SourceBox;
}

/** A single note, or a chord on one stem. */
export interface NoteEvent extends EventBase {
  kind: 'note';
  notes: Note[];
  /** Played just before this event, and taking no time from the bar. */
  graces?: Grace[];
  stem?: 'up' | 'down';
  /** Whether a beam joins this event to the one before. A voice without hints is beamed by the beat. */
  beam?: 'begin' | 'continue' | 'end' | 'none';
  articulations?: Articulation[];
  /** How many slurs start and end here. An end closes the voice's latest open slur. */
  slurStarts?: number;
  slurEnds?: number;
  lyrics?: Lyric[];
  /** Under an octave line: 1 for 8va, -1 for 8vb, 2 for 15ma. It changes the drawing, never `pitch`. */
  ottava?: number;
}

export interface RestEvent extends EventBase {
  kind: 'rest';
  /** The centred whole-bar rest. Give it the bar's length as `duration`. */
  wholeBar?: boolean;
}

/** Time that passes with nothing printed, so that a voice can start late or pause. */
export interface GapEvent extends EventBase {
  kind: 'gap';
}

export interface Note {
  /** As it sounds: key, accidentals, octave clefs and octave lines are already applied. */
  pitch: Pitch;
  /** Tied to the same pitch in the event that starts, on this staff, when this one ends. */
  tie?: boolean;
}

export interface Grace {
  pitches: Pitch[];
  /** The written value, such as 1/8. */
  value: Fraction;
  slash?: boolean;
}

/** `actual` notes in the time of `normal`: a triplet is 3 and 2. Set on every event of the group. */
export interface Tuplet {
  actual: number;
  normal: number;
  /** Opens a new bracket. Without it, a group closes as soon as it adds up. */
  start?: boolean;
}

export interface Lyric {
  /** Counted from 1. */
  verse: number;
  text: string;
  /** The word goes on in the next syllable. */
  hyphen?: boolean;
  /** The syllable is held over the following notes that have none. */
  extend?: boolean;
}

export const ARTICULATIONS = ['staccato', 'accent', 'tenuto', 'marcato'] as const;
export type Articulation = (typeof ARTICULATIONS)[number];

export const DYNAMICS = ['ppp', 'pp', 'p', 'mp', 'mf', 'f', 'ff', 'fff', 'sfz'] as const;
export type Dynamic = (typeof DYNAMICS)[number];

/** A rectangle on an upright page, in shares (0 to 1) of its width and height. Pages count from 1. */
export interface SourceBox {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Something in a bar that the recogniser is unsure of. */
export interface Doubt {
  /** A stable code in kebab case, such as "rhythm-mismatch". */
  reason: string;
  /** 0 (a guess) to 1 (certain). */
  confidence: number;
  /** Indexes of the part and of the staff within it, when the doubt concerns only one. */
  part?: number;
  staff?: number;
}
