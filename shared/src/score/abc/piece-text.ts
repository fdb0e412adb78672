import type { Clef } from '../../theory';
import type { Accidentals } from '../engraving/accidentals';
import { isInvisible, noteOf, type Piece } from '../engraving/pieces';
import { equals, type Fraction, fraction } from '../fraction';
import type { NoteEvent } from '../model';
import type { PlacedEvent } from '../resolve';
import { MAX_TUPLET_DIGIT } from './lay-out-measure';
import { ARTICULATION_SIGNS, escapeQuoted, lengthText, pitchText, remark } from './syntax';

export interface PieceContext {
  clef: Clef;
  accidentals: Accidentals;
  /** The length of a full bar in the metre in force. */
  fullBar: Fraction;
  /** Signs of the bar that this piece carries, such as `!segno!`. */
  barSigns: string;
}

/** One note, chord or rest with all that is attached to it. */
export function pieceText(piece: Piece, context: PieceContext): string {
  const { source, first, last } = piece;
  const event = source?.event;
  const note = noteOf(piece);
  const decorations = [
    context.barSigns,
    first && event?.dynamic ? `!${event.dynamic}!` : '',
    last && event?.fermata ? '!fermata!' : '',
    ...(first ? (note?.articulations ?? []) : []).map((name) => ARTICULATION_SIGNS[name]),
  ].join('');
  const texts = [
    first && event?.chordSymbol ? `"${escapeQuoted(event.chordSymbol, /^[_^<>@]/)}"` : '',
    first && event?.words ? `"^${escapeQuoted(event.words)}"` : '',
  ].join('');

  // abcjs throws away the decorations of an invisible rest.
  if (isInvisible(piece) || !source)
    return `${decorations && remark(decorations)}${texts}x${lengthText(piece.written)}`;
  if (!note) return restText(piece, source, context, tupletText(piece) + texts + decorations);
  const graces = first ? (note.graces ?? []) : [];
  const sizes = graces.map(({ pitches }) => pitches.length);
  return [
    sizes.some((size) => size > 1) ? remark(`grace-chords ${sizes.join(' ')}`) : '',
    tupletText(piece),
    first ? '('.repeat(source.slurStarts.length) : '',
    texts,
    graces.length > 0 ? graceText(source, note, context) : '',
    decorations,
    chordText(piece, source, note, context),
    first ? ')'.repeat(source.slurEnds.length) : '',
  ].join('');
}

function restText(
  { written, first, last }: Piece,
  { fillsBar }: PlacedEvent,
  context: PieceContext,
  prefix: string,
): string {
  if (fillsBar && equals(written, context.fullBar)) return `${prefix}Z`;
  // By custom a semibreve rest fills a bar of any length, so one that does not has to say so.
  const isSemibreve = first && last && equals(written, fraction(1));
  return `${fillsBar ? remark('whole-bar') : isSemibreve ? remark('exact') : ''}${prefix}z${lengthText(written)}`;
}

function chordText(
  piece: Piece,
  source: PlacedEvent,
  { notes }: NoteEvent,
  { clef, accidentals }: PieceContext,
): string {
  const pitches = notes.map(({ pitch }, index) =>
    pitchText(pitch, clef, piece.first && accidentals.onNote(source, index)),
  );
  const ties = notes.map((_, index) => (!piece.last || source.tiedTo.has(index) ? '-' : ''));
  const length = lengthText(piece.written);
  if (notes.length === 1) return `${pitches[0]}${length}${ties[0]}`;
  if (ties.every(Boolean)) return `[${pitches.join('')}]${length}-`;
  return `[${pitches.map((pitch, index) => pitch + ties[index]).join('')}]${length}`;
}

function graceText(source: PlacedEvent, { graces = [] }: NoteEvent, { clef, accidentals }: PieceContext): string {
  let count = 0;
  const notes = graces.flatMap(({ pitches, value }) =>
    pitches.map((pitch) => pitchText(pitch, clef, accidentals.onGrace(source, count++)) + lengthText(value)),
  );
  // ABC has one slash for the whole group.
  return `{${graces[0]?.slash ? '/' : ''}${notes.join('')}}`;
}

function tupletText(piece: Piece): string {
  if (!piece.bracket) return '';
  const { tuplet, pieces } = piece.bracket;
  const index = pieces.indexOf(piece);
  if (index % MAX_TUPLET_DIGIT !== 0) return '';
  const text = `(${tuplet.actual}:${tuplet.normal}:${Math.min(MAX_TUPLET_DIGIT, pieces.length - index)}`;
  return text === '(3:2:3' ? '(3' : text;
}
