import type { Pitch } from '../../theory';
import { noteValue } from '../duration';
import type { Accidentals } from '../engraving/accidentals';
import { flagCount } from '../engraving/beams';
import { isInvisible, noteOf, type Piece } from '../engraving/pieces';
import { type Fraction, toNumber } from '../fraction';
import type { Articulation, Lyric, NoteEvent } from '../model';
import type { PlacedEvent } from '../resolve';
import { element, textElement, wrapper, type XmlChild, type XmlElement } from './xml';

export interface NoteContext {
  /** Counted from 1 within the part. */
  voice: number;
  staff: number;
  toDivisions(length: Fraction): number;
  accidentals: Accidentals;
  beams: Piece[][];
  /** Kept for a whole part: the id of the slur that holds each number, and the words left unfinished. */
  openSlurs: (number | undefined)[];
  openWords: Set<string>;
}

/** Readers of MusicXML before 4.0 refuse a seventh simultaneous slur. */
const MAX_OPEN_SLURS = 6;
const TYPE_NAMES = ['breve', 'whole', 'half', 'quarter', 'eighth', '16th', '32nd', '64th', '128th', '256th'];
const ACCIDENTAL_NAMES = ['flat-flat', 'flat', 'natural', 'sharp', 'double-sharp'];
const ARTICULATION_NAMES: Record<Articulation, string> = {
  staccato: 'staccato',
  accent: 'accent',
  tenuto: 'tenuto',
  marcato: 'strong-accent',
};

export function pieceElements(piece: Piece, context: NoteContext): XmlChild {
  const event = noteOf(piece);
  if (!event || !piece.source) return restElement(piece, context);
  return [
    piece.first && graceElements(piece.source, event, context),
    chordElements(piece, piece.source, event, context),
  ];
}

export function typeName(written: Fraction): string {
  const index = 1 - Math.floor(Math.log2(toNumber(written)));
  return TYPE_NAMES[Math.min(Math.max(index, 0), TYPE_NAMES.length - 1)] as string;
}

function restElement(piece: Piece, context: NoteContext): XmlElement {
  const fillsBar = piece.source?.fillsBar === true;
  return element(
    'note',
    { 'print-object': isInvisible(piece) ? 'no' : undefined },
    element('rest', { measure: fillsBar ? 'yes' : undefined }),
    textElement('duration', context.toDivisions(piece.duration)),
    textElement('voice', context.voice),
    !fillsBar && [shape(piece.written), timeModification(piece)],
    textElement('staff', context.staff),
    wrapper('notations', tupletMarks(piece), piece.last && piece.source?.event.fermata && element('fermata')),
  );
}

function chordElements(piece: Piece, placed: PlacedEvent, event: NoteEvent, context: NoteContext): XmlElement[] {
  return event.notes.map(({ pitch }, index) => {
    const leads = index === 0;
    const ties = [
      (!piece.first || placed.tiedFrom.has(index)) && 'stop',
      (!piece.last || placed.tiedTo.has(index)) && 'start',
    ].filter((type) => type !== false);
    return element(
      'note',
      {},
      !leads && element('chord'),
      pitchElement(pitch),
      textElement('duration', context.toDivisions(piece.duration)),
      ties.map((type) => element('tie', { type })),
      textElement('voice', context.voice),
      shape(piece.written),
      piece.first && context.accidentals.onNote(placed, index) && accidental(pitch),
      timeModification(piece),
      event.stem && toNumber(piece.written) < 1 && textElement('stem', event.stem),
      textElement('staff', context.staff),
      leads && beamElements(piece, context.beams),
      wrapper(
        'notations',
        ties.map((type) => element('tied', { type })),
        leads && [slurMarks(piece, placed, context.openSlurs), tupletMarks(piece), signs(piece, event)],
      ),
      leads && piece.first && event.lyrics?.map((lyric) => lyricElement(lyric, context)),
    );
  });
}

function graceElements(placed: PlacedEvent, { graces = [] }: NoteEvent, context: NoteContext): XmlChild {
  let count = 0;
  return graces.map(({ pitches, value, slash }) =>
    pitches.map((pitch, index) =>
      element(
        'note',
        {},
        element('grace', { slash: slash ? 'yes' : undefined }),
        index > 0 && element('chord'),
        pitchElement(pitch),
        textElement('voice', context.voice),
        shape(value),
        context.accidentals.onGrace(placed, count++) && accidental(pitch),
        textElement('staff', context.staff),
      ),
    ),
  );
}

function pitchElement({ step, alter, octave }: Pitch): XmlElement {
  return element(
    'pitch',
    {},
    textElement('step', step),
    alter !== 0 && textElement('alter', alter),
    textElement('octave', Math.min(Math.max(octave, 0), 9)),
  );
}

function accidental({ alter }: Pitch): XmlChild {
  const name = ACCIDENTAL_NAMES[alter + 2];
  return name !== undefined && textElement('accidental', name);
}

function shape(written: Fraction): XmlChild {
  return [
    textElement('type', typeName(written)),
    Array.from({ length: noteValue(written)?.dots ?? 0 }, () => element('dot')),
  ];
}

function timeModification({ bracket }: Piece): XmlChild {
  if (!bracket) return undefined;
  const { actual, normal } = bracket.tuplet;
  return element('time-modification', {}, textElement('actual-notes', actual), textElement('normal-notes', normal));
}

function tupletMarks(piece: Piece): XmlChild {
  const pieces = piece.bracket?.pieces ?? [];
  const hidden = pieces.every(isInvisible) ? { bracket: 'no', 'show-number': 'none' } : {};
  return [
    pieces[0] === piece && element('tuplet', { type: 'start', ...hidden }),
    pieces.at(-1) === piece && element('tuplet', { type: 'stop' }),
  ];
}

function beamElements(piece: Piece, beams: Piece[][]): XmlChild {
  const group = beams.find((pieces) => pieces.includes(piece));
  if (!group) return undefined;
  const index = group.indexOf(piece);
  const flagsOf = (other: Piece | undefined): number => (other ? flagCount(other.written) : 0);
  return Array.from({ length: flagsOf(piece) }, (_, level) => {
    const [before, after] = [flagsOf(group[index - 1]) > level, flagsOf(group[index + 1]) > level];
    const hook = index === 0 ? 'forward hook' : 'backward hook';
    return textElement('beam', before ? (after ? 'continue' : 'end') : after ? 'begin' : hook, { number: level + 1 });
  });
}

function slurMarks(piece: Piece, { slurStarts, slurEnds }: PlacedEvent, open: NoteContext['openSlurs']): XmlChild {
  if (!piece.first) return undefined;
  // Numbers are taken before any is given back, so that one note never stops and starts the same one.
  const starts = slurStarts.map((id) => {
    const free = open.includes(undefined) ? open.indexOf(undefined) : open.length;
    if (free >= MAX_OPEN_SLURS) return undefined;
    open[free] = id;
    return element('slur', { type: 'start', number: free + 1 });
  });
  const stops = slurEnds.map((id) => {
    const slot = open.indexOf(id);
    if (slot < 0) return undefined;
    open[slot] = undefined;
    return element('slur', { type: 'stop', number: slot + 1 });
  });
  return [stops, starts];
}

function signs({ first, last }: Piece, { articulations = [], fermata }: NoteEvent): XmlChild {
  return [
    first &&
      wrapper(
        'articulations',
        articulations.map((name) => element(ARTICULATION_NAMES[name])),
      ),
    last && fermata && element('fermata'),
  ];
}

function lyricElement({ verse, text, hyphen, extend }: Lyric, { voice, openWords }: NoteContext): XmlElement {
  const line = `${voice} ${verse}`;
  const continues = openWords.delete(line);
  if (hyphen) openWords.add(line);
  const syllabic = continues ? (hyphen ? 'middle' : 'end') : hyphen ? 'begin' : 'single';
  return element(
    'lyric',
    { number: verse },
    textElement('syllabic', syllabic),
    textElement('text', text),
    extend && element('extend'),
  );
}
