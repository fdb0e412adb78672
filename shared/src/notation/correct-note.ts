import type { NoteElement } from '../abc-reader/tune';
import { type BarRange, type NoteEvent, toNumber } from '../score';
import type { AbcToken } from '../score/abc/abc-body';
import { unescapeText } from '../score/abc/syntax';
import { noteOf, type Piece } from '../score/engraving/pieces';
import type { PlacedEvent } from '../score/resolve';
import { type Pitch, staffPosition } from '../theory';

/** abcjs counts staff positions from the ledger line below the staff. */
export const BOTTOM_LINE = 2;

/** Sets what abcjs parsed for one piece from the score itself. Returns the staff position of each note. */
export function correctNote(element: NoteElement, { piece, clef }: AbcToken, range: BarRange): number[] {
  for (const text of element.chord ?? []) text.name = unescapeText(text.name);
  element.duration = toNumber(piece.written);
  delete element.lyric;
  if (piece.source?.event.kind === 'rest') element.rest = { type: piece.source.fillsBar ? 'whole' : 'rest' };

  const note = noteOf(piece);
  if (!note || !piece.source) return [];
  const positionOf = (pitch: Pitch): number => BOTTOM_LINE + staffPosition(clef, pitch) - 7 * (note.ottava ?? 0);
  note.notes.forEach(({ pitch }, index) => {
    const head = element.pitches?.[index];
    if (head) head.verticalPos = positionOf(pitch);
  });
  (note.graces ?? [])
    .flatMap(({ pitches }) => pitches)
    .forEach((pitch, index) => {
      const head = element.gracenotes?.[index];
      if (head) head.verticalPos = positionOf(pitch);
    });
  connect(element, piece, piece.source, range);
  if (piece.first) setLyrics(element, note);
  return note.notes.map(({ pitch }) => positionOf(pitch));
}

function connect(element: NoteElement, { first, last }: Piece, placed: PlacedEvent, range: BarRange): void {
  const inVoice = (other: PlacedEvent | undefined): boolean => other?.address.voice === placed.address.voice;
  element.pitches?.forEach((head, index) => {
    const from = first ? placed.tiedFrom.get(index) : placed;
    const isTiedOverBreak = from !== undefined && from.address.bar < range.from;
    head.startTie = !last || inVoice(placed.tiedTo.get(index)) ? {} : undefined;
    head.endTie = inVoice(from) && !isTiedOverBreak;
    head.startSlur = undefined;
    // abcjs draws the arriving half of a slur whose start it has not seen, but not of a tie.
    head.endSlur = isTiedOverBreak ? [-1 - index] : undefined;
  });
  element.startSlur = first && placed.slurStarts.length > 0 ? placed.slurStarts.map((label) => ({ label })) : undefined;
  element.endSlur = first && placed.slurEnds.length > 0 ? [...placed.slurEnds] : undefined;
}

function setLyrics(element: NoteElement, { lyrics = [] }: NoteEvent): void {
  if (lyrics.length === 0) return;
  element.lyric = Array.from({ length: Math.max(...lyrics.map(({ verse }) => verse)) }, (_, index) => {
    const lyric = lyrics.find(({ verse }) => verse === index + 1);
    const mark = lyric?.hyphen ? '-' : lyric?.extend ? '_' : '';
    // abcjs lets neighbouring syllables touch, so each brings its own margin.
    return { syllable: lyric ? ` ${lyric.text}${mark} `.replace(/\s+/g, '\u00A0') : '', divider: ' ' };
  });
}
