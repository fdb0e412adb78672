/**
 * What the detector finds and what it says about each find. The training data, the network's
 * outputs and the decoder all follow the order of these lists, so a change here needs new weights.
 */

/** One heat map per kind, with the glyphs that a peak on it can be. */
export const GLYPHS = {
  head: ['black', 'half', 'whole', 'breve'],
  /** The far end of a stem, where its flags or beams are. */
  tip: ['up', 'down'],
  rest: ['breve', 'whole', 'half', 'quarter', '8th', '16th', '32nd', '64th', 'multi'],
  clef: ['G', 'G8vb', 'G8va', 'F', 'F8vb', 'C', 'percussion'],
  accidental: ['flat', 'natural', 'sharp', 'double-sharp', 'double-flat'],
  /** Figures of a time signature, and the count above a multi-bar rest. */
  digit: ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 'common', 'cut'],
  barline: ['single', 'double', 'final', 'repeat-start', 'repeat-end', 'repeat-both'],
  dot: ['dot'],
  tuplet: ['2', '3', '4', '5', '6', '7', '9'],
  mark: ['fermata', 'segno', 'coda', 'staccato', 'accent', 'tenuto', 'ottava', 'pp', 'p', 'mp', 'mf', 'f', 'ff'],
  /** The top left corner of a first-time or second-time bracket. */
  ending: ['1', '2', '3'],
} as const;

const NO_YES = ['no', 'yes'] as const;
const STEM = ['none', '0', '1', '2', '3', '4'] as const;

export const ATTRIBUTES = {
  /** Flags or beams on a head's upward stem. Two voices can share a head, so each direction has its own. */
  up: STEM,
  down: STEM,
  flags: ['0', '1', '2', '3', '4'],
  beam: ['none', 'begin', 'continue', 'end'],
  dots: ['0', '1', '2'],
  accidental: ['none', ...GLYPHS.accidental],
  inKey: NO_YES,
  small: NO_YES,
  tieOut: NO_YES,
  tieIn: NO_YES,
  /** The head is on the far side of its stem, as in a second within a chord. */
  flipped: NO_YES,
  onLine: NO_YES,
  /** Ledger lines between a head and its own staff: negative below it. */
  ledgers: ['-5', '-4', '-3', '-2', '-1', '0', '1', '2', '3', '4', '5'],
} as const;

export type Kind = keyof typeof GLYPHS;
export type Glyph<K extends Kind> = (typeof GLYPHS)[K][number];
export type Attribute = keyof typeof ATTRIBUTES;
export type AttributeValue<A extends Attribute> = (typeof ATTRIBUTES)[A][number];
