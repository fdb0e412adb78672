import type { EventAddress } from '../score';

export const TABLATURES = ['none', 'violin', 'guitar'] as const;
export type Tablature = (typeof TABLATURES)[number];

/** How a score is drawn. None of it changes the score. */
export interface Display {
  /** 1 is the usual size for the width of the view. */
  zoom?: number;
  /** Without it, as many as fit. */
  barsPerLine?: number;
  /** Every so many bars is numbered, besides the first of each line. 0 numbers none; absent, only those. */
  barNumbers?: number;
  /** One line that scrolls sideways. */
  horizontal?: boolean;
  toneNames?: boolean;
  /** In tone names and chord symbols: H for B, and B for B flat. */
  german?: boolean;
  /** Of the tone names. Chord symbols stay as printed, since a German print's B is not an English one's. */
  language?: string;
  tablature?: Tablature;
  /** Which staff, counted over all parts, the tablature shows. */
  tablatureStaff?: number;
}

/** One note of a chord. A rest counts as note 0. */
export interface NotePlace {
  address: EventAddress;
  note: number;
}

/** Names a whole event, or one note of it, in a map of colours. */
export function noteKey({ part, staff, bar, voice, event }: EventAddress, note?: number): string {
  return `${part} ${staff} ${bar} ${voice} ${event}${note === undefined ? '' : ` ${note}`}`;
}
