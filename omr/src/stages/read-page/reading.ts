import type { Articulation, Bar, Dynamic, Lyric, SourceBox } from '@stavelight/shared/score';
import type { Clef } from '@stavelight/shared/theory';
import type { Glyph } from '../../model/vocabulary';
import type { Staff } from '../find-staves/staff';
import type { UnpitchedKind } from './unpitched';

/** What one page says, before rhythm, keys and parts are settled. It holds no pixels. Costs are as in `surprise`. */
export interface SystemReading {
  page: number;
  staffSpacePx: number;
  staves: StaffReading[];
  bars: BarReading[];
  /** The kinds of staff that were left out on its page. */
  skipped: UnpitchedKind[];
}

export interface StaffReading {
  lines: Staff;
  /** The part's name as printed before the staff, or before its brace. */
  name?: string;
  /** The upper or lower staff of a pair joined by a brace. */
  brace?: 'upper' | 'lower';
}

export interface BarReading extends Pick<Bar, 'tempo' | 'jump' | 'fine' | 'toCoda'> {
  left: number;
  right: number;
  top: number;
  bottom: number;
  box: SourceBox;
  /** The closing bar line; absent where a bar runs off the end of its system. */
  barline?: Glyph<'barline'>;
  repeatStart: boolean;
  ending?: number;
  segno: boolean;
  coda: boolean;
  /** More than 1 for a multi-bar rest. */
  count: number;
  /** Notes and rests of all staves, left to right. */
  figures: Figure[];
  clefs: ClefSign[];
  keys: KeySign[];
  metres: MetreSign[];
}

/** A rest, or the heads that one stem has on one staff. */
export interface Figure {
  /** Index within the system. */
  staff: number;
  /** Where its column is: the left edge of a head on the usual side of the stem. */
  x: number;
  y: number;
  /** Lowest first; none for a rest. */
  heads: Head[];
  stem?: 'up' | 'down';
  /** Likeliest first. */
  values: Value[];
  keepCost: number;
  /** The cost of calling it a smudge, or a grace note if it is small. */
  dropCost: number;
  isSmall: boolean;
  /** The stem before it under the same beam. */
  beamedFrom?: Figure;
  /** The stem after it under the same beam. */
  beamedTo?: Figure;
  /** On the first stem of a beam: all its stems. */
  beam?: Figure[];
  /** The number of a tuplet that seems to start here. */
  tupletMark?: number;
  fermata?: boolean;
  articulations?: Articulation[];
  dynamic?: Dynamic;
  ottava?: number;
  lyrics?: Lyric[];
  chordSymbol?: string;
  words?: string;
}

/** Whether it is likelier a full-size note or rest than a smudge or a grace note. */
export const isLikely = ({ dropCost, keepCost }: Figure): boolean => dropCost > keepCost;

/** A written note value: `denominator` is 4 for a quarter and 0.5 for a breve. */
export interface Value {
  denominator: number;
  dots: number;
  cost: number;
}

export interface Head {
  x: number;
  y: number;
  /** Half spaces above the bottom line. */
  position: number;
  /** The printed accidental, in semitones. */
  alter?: number;
  /** The chance that its place or its accidental was misread. */
  doubt: number;
  /** Chances that a tie leaves it, and that one arrives. */
  tieOut: number;
  tieIn: number;
  /** Whether an arc joins it to the next head at its height. */
  hasArc?: boolean;
}

export interface ClefSign {
  staff: number;
  x: number;
  clef: Clef;
  score: number;
  /** Whether it opens its line. */
  isOpening: boolean;
  /** Chances of a small 8 below and above. */
  octaveDown: number;
  octaveUp: number;
}

export interface KeySign {
  staff: number;
  x: number;
  /** Whether it stands at the start of a line, where a key is printed even when it has not changed. */
  isRestated: boolean;
  accidentals: { position: number; score: number; sharp: number; flat: number; natural: number }[];
}

export interface MetreSign {
  staff: number;
  x: number;
  score: number;
  /** The chance that it reads as a metre such as "6/8", "common" or "cut". */
  chance(name: string): number;
  /** Its likeliest reading, when both rows were found. */
  name?: string;
}
