import type { BarElement, KeyElement, NoteElement, TempoElement, Tune, TuneElement } from '../abc-reader/tune';
import { type BarRange, type ResolvedScore } from '../score';
import type { AbcToken } from '../score/abc/abc-body';
import { IMPLIED_TEMPO, OTTAVA_NAMES, unescapeText, writableClef } from '../score/abc/syntax';
import { endsEnding } from '../score/endings';
import { noteOf } from '../score/engraving/pieces';
import type { ResolvedMeasure } from '../score/resolve';
import { type Clef, parsePitch, staffPosition, TREBLE_CLEF } from '../theory';
import { correctNote } from './correct-note';

/** What abcjs leaves on an element once it has drawn it. */
export interface Engraved {
  abselem?: { x: number; w: number; elemset?: SVGElement[]; heads?: EngravedHead[] };
}

interface EngravedHead {
  x: number;
  w: number;
  /** Its staff position. */
  pitch: number;
  graphelem?: SVGElement;
}

export interface DrawnPiece {
  token: AbcToken;
  element: NoteElement & Engraved;
  staff: number;
  /** Of each note of the chord, as abcjs counts them. */
  positions: number[];
}

/**
 * Adjusts the parsed system from the score before abcjs draws it. abcjs loses track of clefs, ties
 * and verses when voices share a staff, and it cannot know what lies outside the one system it sees.
 */
export function correctTune(tune: Tune, tokens: AbcToken[], resolved: ResolvedScore, range: BarRange): DrawnPiece[] {
  const drawn: DrawnPiece[] = [];
  const staves = tune.lines.flatMap((line) => line.staff ?? []);
  if (tune.metaText.tempo) correctTempo(tune.metaText.tempo);

  staves.forEach((staff, index) => {
    const measures = resolved.staves[index]?.measures ?? [];
    const clefOf = (bar: number): Clef => writableClef(measures[bar]?.clef ?? TREBLE_CLEF);
    if (staff.key) placeKey(staff.key, clefOf(range.from));
    staff.title = staff.title?.map(unescapeText);
    staff.voices = staff.voices.map((elements, voice) => {
      const corrected: TuneElement[] = [];
      let bar = range.from - 1;
      let ottava = 0;
      for (const element of elements) {
        if (element.el_type === 'stem') continue;
        if (element.el_type === 'key') placeKey(element, clefOf(bar + 1));
        if (element.el_type === 'tempo') correctTempo(element);
        if (element.el_type === 'bar' && bar >= range.from) closeEnding(element, resolved, bar);
        // Tokens and notes both come in the order of the text.
        const token = element.el_type === 'note' ? tokens[drawn.length] : undefined;
        if (token && element.el_type === 'note') {
          if (token.bar !== bar)
            corrected.push({ el_type: 'stem', direction: stemDirection(measures[token.bar], voice) });
          bar = token.bar;
          const positions = correctNote(element, token, range);
          const octaves = noteOf(token.piece) ? (noteOf(token.piece)?.ottava ?? 0) : ottava;
          if (octaves !== ottava && octaves !== 0) labelOctaveLine(element, octaves);
          ottava = octaves;
          drawn.push({ token, element, staff: index, positions });
        }
        corrected.push(element);
      }
      return allowStretching(corrected);
    });
  });
  return drawn;
}

function correctTempo(tempo: TempoElement): void {
  if (tempo.preString) tempo.preString = unescapeText(tempo.preString);
  if (tempo.postString === IMPLIED_TEMPO) [tempo.postString, tempo.suppressBpm] = [undefined, true];
}

/** Voices point their stems away from each other only in bars where they meet. */
function stemDirection(measure: ResolvedMeasure | undefined, voice: number): 'up' | 'down' | 'auto' {
  const printed = (measure?.voices ?? []).flatMap((events, index) =>
    events.some(({ event }) => event.kind !== 'gap') ? [index] : [],
  );
  if (printed.length < 2) return 'auto';
  const hints = printed.map((index) => {
    const stems = (measure?.voices[index] ?? []).flatMap(({ event }) => (event.kind === 'note' && event.stem) || []);
    return stems.every((stem) => stem === stems[0]) ? stems[0] : undefined;
  });
  const place = printed.indexOf(voice);
  return (hints.includes('up') && hints.includes('down') && hints[place]) || (place % 2 === 0 ? 'up' : 'down');
}

function closeEnding(element: BarElement, { bars }: ResolvedScore, index: number): void {
  const bar = bars[index]?.bar;
  if (bar && endsEnding(bar, bars[index + 1]?.bar) && (bar.repeatEnd || index + 1 < bars.length))
    element.endEnding = true;
}

/** Signs keep the pattern they have under a treble clef, moved to the nearest place for the same letters. */
function placeKey({ accidentals = [] }: KeyElement, clef: Clef): void {
  const middleC = parsePitch('C4');
  const offset = staffPosition(clef, middleC) - staffPosition(TREBLE_CLEF, middleC);
  const shift = offset - 7 * Math.round(offset / 7);
  for (const sign of accidentals) {
    const position = 'CDEFGABcdefgab'.indexOf(sign.note) + shift;
    const highest = sign.acc === 'sharp' && shift > 0 ? 10 : 11;
    sign.verticalPos = position > highest ? position - 7 : position < 1 ? position + 7 : position;
  }
}

function labelOctaveLine(element: NoteElement, octaves: number): void {
  const label = { name: OTTAVA_NAMES.get(octaves) ?? '', position: octaves > 0 ? 'above' : 'below' };
  element.chord = [...(element.chord ?? []), label];
}

/** abcjs stretches a system only until its shortest note is 50 wide; an unseen, very short one lifts that limit. */
function allowStretching(elements: TuneElement[]): TuneElement[] {
  const duration = 1 / 4096;
  const filler: NoteElement = { el_type: 'note', duration, rest: { type: 'invisible' }, startChar: -1, endChar: -1 };
  return elements.toSpliced(
    elements.findLastIndex(({ el_type }) => el_type === 'bar'),
    0,
    filler,
  );
}
