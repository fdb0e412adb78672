/** The part of the abcjs parse tree that we use. The library's own typings leave most of it out. */
export interface Tune {
  metaText: { title?: TuneText; composer?: TuneText; tempo?: TempoElement };
  lines: { staff?: TuneStaff[] }[];
  warnings?: string[];
}

export type TuneText = string | { text: string }[];

export interface TuneStaff {
  clef?: ClefElement;
  key?: KeyElement;
  meter?: MetreElement;
  brace?: 'start' | 'continue' | 'end';
  title?: string[];
  barNumber?: number;
  voices: TuneElement[][];
}

export type TuneElement =
  | NoteElement
  | BarElement
  | (Located & ClefElement & { el_type: 'clef' })
  | (Located & KeyElement & { el_type: 'key' })
  | (Located & MetreElement & { el_type: 'meter' })
  | (Located & TempoElement & { el_type: 'tempo' })
  | (Partial<Located> & { el_type: 'stem'; direction: 'up' | 'down' | 'auto' });

export interface Located {
  startChar: number;
  endChar: number;
}

interface Annotated extends Located {
  decoration?: string[];
  chord?: { name: string; position?: string }[];
}

interface Slurred {
  startSlur?: { label: number }[];
  endSlur?: number[];
}

export interface NoteElement extends Annotated, Slurred {
  el_type: 'note';
  /** In whole notes, before any tuplet. */
  duration: number;
  pitches?: TunePitch[];
  rest?: { type: string; text?: number };
  gracenotes?: (TunePitch & { duration: number; acciaccatura?: boolean })[];
  lyric?: { syllable: string; divider: string }[];
  startTriplet?: number;
  tripletMultiplier?: number;
  endTriplet?: boolean;
  startBeam?: boolean;
  endBeam?: boolean;
}

export interface TunePitch extends Slurred {
  /** Letters above middle C. */
  pitch: number;
  /** Where it is drawn: 2 is the bottom line. */
  verticalPos: number;
  accidental?: string;
  startTie?: object;
  endTie?: boolean;
}

export interface BarElement extends Annotated {
  el_type: 'bar';
  type: string;
  startEnding?: string;
  endEnding?: boolean;
}

export interface ClefElement {
  type: string;
  /** The line it sits on, doubled. */
  clefPos?: number;
  /** How many letters its bottom line lies above the treble clef's. */
  verticalPos?: number;
  transpose?: number;
}

export interface KeyElement {
  mode?: string;
  accidentals?: { acc: string; note: string; verticalPos: number }[];
}

export interface MetreElement {
  type: string;
  value?: { num: string; den?: string }[];
}

export interface TempoElement {
  bpm?: number;
  duration?: number[];
  preString?: string;
  postString?: string;
  suppressBpm?: boolean;
}
