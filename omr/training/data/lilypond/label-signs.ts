import { GLYPHS, type Kind } from '../../../src/model/vocabulary';
import type { Label } from '../label';
import { ACCIDENTALS, centreOf, type Grob, type Piece } from './grobs';

const RESTS: Record<string, string> = {
  M1: 'breve',
  0: 'whole',
  1: 'half',
  2: 'quarter',
  3: '8th',
  4: '16th',
  5: '32nd',
  6: '64th',
};
/** A doubled G clef and one with a hook are older ways to write the tenor's. */
const CLEFS: Record<string, string> = {
  G: 'G',
  GG: 'G8vb',
  tenorG: 'G8vb',
  F: 'F',
  C: 'C',
  varC: 'C',
  percussion: 'percussion',
  varpercussion: 'percussion',
};
const MARKS: Record<string, string> = {
  'scripts.ufermata': 'fermata',
  'scripts.dfermata': 'fermata',
  'scripts.segno': 'segno',
  'scripts.coda': 'coda',
  'scripts.staccato': 'staccato',
  'scripts.sforzato': 'accent',
  'scripts.tenuto': 'tenuto',
};
const METRE_SIGNS: Record<string, string> = { 'timesig.C44': 'common', 'timesig.C22': 'cut' };
const THICK_BARLINE = 0.38;
/** How far the foot of a dynamic's p reaches left of the letter's own box, in staff spaces. */
const P_OVERHANG = 0.4;

/** Every symbol but heads and stem tips. */
export function labelSigns(grobs: Grob[]): Label[] {
  return grobs.flatMap((grob) => labelGrob(grob, grobs));
}

function labelGrob(grob: Grob, page: Grob[]): Label[] {
  const { pieces } = grob;
  const letters = pieces.filter(({ name }) => name.length === 1 && name !== '?');
  const text = letters.map(({ name }) => name).join('');
  switch (grob.name) {
    case 'Clef':
    case 'CueClef':
    case 'CueEndClef':
      return labelClef(grob, page);
    case 'KeySignature':
    case 'KeyCancellation':
      return labelAccidentals(pieces, 'yes');
    case 'Accidental':
    case 'AccidentalCautionary':
      return labelAccidentals(pieces, 'no');
    case 'TimeSignature':
    case 'MultiMeasureRestNumber':
      return pieces.flatMap((piece) => known('digit', METRE_SIGNS[piece.name] ?? piece.name, piece));
    case 'TupletNumber':
      return pieces.flatMap((piece) => known('tuplet', piece.name, piece));
    case 'Dots':
      return pieces.flatMap((piece) => known('dot', piece.name.replace('dots.', ''), piece));
    case 'Rest':
    case 'MultiMeasureRest':
      return labelRest(grob);
    case 'BarLine':
      return labelBarline(grob);
    case 'DynamicText':
      return known('mark', text, ...letters).map((label) => ({
        ...label,
        x: label.x - (text[0] === 'p' ? P_OVERHANG / 2 : 0),
      }));
    case 'OttavaBracket':
      return text.startsWith('8') ? known('mark', 'ottava', ...letters) : [];
    case 'VoltaBracket':
      return known('ending', text[0], ...letters).map((label) => ({ ...label, x: pieces[0]?.left ?? 0, y: grob.y }));
    default:
      return pieces.flatMap((piece) => known('mark', MARKS[piece.name], piece));
  }
}

/** A label at the centre of some ink, if the vocabulary has that glyph. */
function known(kind: Kind, glyph: string | undefined, ...ink: Piece[]): Label[] {
  const glyphs: readonly string[] = GLYPHS[kind];
  return glyph !== undefined && glyphs.includes(glyph) ? [{ kind, glyph, ...centreOf(...ink) }] : [];
}

function labelAccidentals(pieces: Piece[], inKey: string): Label[] {
  return pieces.flatMap((piece) =>
    known('accidental', ACCIDENTALS[piece.name], piece).map((label) => ({ ...label, y: piece.baseline, inKey })),
  );
}

function labelClef(clef: Grob, page: Grob[]): Label[] {
  const modifier = page.find((grob) => grob.clef === clef.id);
  const octave = !modifier ? '' : modifier.direction === 1 ? '8va' : '8vb';
  return clef.pieces.flatMap((piece) => {
    const shape = CLEFS[piece.name.replace(/^clefs\.|_change$/g, '')];
    const [label] = [...known('clef', `${shape}${octave}`, piece), ...known('clef', shape, piece)];
    return label ? [{ ...label, y: piece.baseline }] : [];
  });
}

function labelRest({ pieces, bars = 1, dots = 0, y }: Grob): Label[] {
  if (pieces.length === 0) return [];
  if (bars > 1)
    return [{ kind: 'rest', glyph: 'multi', x: centreOf(...pieces).x, y: middleOfLongRest(pieces, y), dots: '0' }];
  return pieces.flatMap((piece) =>
    known('rest', RESTS[/^rests\.(M?\d)/.exec(piece.name)?.[1] ?? ''], piece).map((label) => ({
      ...label,
      dots: String(Math.min(2, dots)),
    })),
  );
}

/** The thick stroke lies on the middle line; the old signs made of breve rests are placed from it. */
function middleOfLongRest(pieces: Piece[], origin: number): number {
  return pieces.every(({ name }) => name === 'box') ? centreOf(...pieces).y : origin;
}

function labelBarline({ pieces, y }: Grob): Label[] {
  const strokes = pieces.filter(({ name, top, bottom }) => name === 'box' && bottom - top > 2);
  const [first] = strokes;
  const last = strokes.at(-1);
  if (!first || !last) return [];
  const dots = pieces.filter(({ name }) => name === 'dots.dot');
  const ends = dots.some((dot) => dot.left < first.left);
  const starts = dots.some((dot) => dot.left > last.left);
  const isThick = strokes.some(({ left, right }) => right - left > THICK_BARLINE);
  const plain = isThick ? 'final' : strokes.length > 1 ? 'double' : 'single';
  const glyph = ends && starts ? 'repeat-both' : ends ? 'repeat-end' : starts ? 'repeat-start' : plain;
  return [{ kind: 'barline', glyph, x: (centreOf(first).x + centreOf(last).x) / 2, y }];
}
