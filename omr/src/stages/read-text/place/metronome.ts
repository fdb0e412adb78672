import { noteLength, type Tempo } from '@stavelight/shared/score';
import { crop, type Raster, valueAt } from '../../../image/raster';
import { cheapest } from '../../../numbers';
import type { PreparedPage } from '../../prepare-page';
import { type Blot, findBlots, heightOf, MASK, profileOf, widthOf } from '../find/blots';
import { findChains, isLetterSized } from '../find/chains';
import { INK_LEVEL } from '../find/loose-ink';
import { claim, overlapOf, type Row, type Span, type TextLine } from '../text-line';

export interface Metronome extends Span {
  tempo: Tempo;
  top: number;
  bottom: number;
}

interface Equals extends Span {
  y: number;
}

interface Speed {
  bpm: number;
  right: number;
}

const MAX_MARKS = 60;
const BPM = { least: 20, most: 320 };

/** Finds each "note = number". The note is told by its shape, as no two notation fonts give it the same code. */
export async function findMetronomes(
  lines: readonly TextLine[],
  blots: readonly Blot[],
  { ink, staffSpacePx: space }: PreparedPage,
  read: (row: Row) => Promise<TextLine>,
): Promise<Metronome[]> {
  const marks: Metronome[] = [];
  for (const equals of findEquals(lines, blots, space).slice(0, MAX_MARKS)) {
    if (marks.some((mark) => overlapOf(mark, equals) > 0 && equals.y > mark.top && equals.y < mark.bottom)) continue;
    const level = lines.filter(
      ({ baseline, height }) => equals.y < baseline + 0.2 * height && equals.y > baseline - height,
    );
    const numbersIn = (some: readonly TextLine[]): Speed[] =>
      some.flatMap((line) => speedAfter(equals, line, space) ?? []);
    // The tall note spoils the scale of the line that it stands in, so the number is read again on its own.
    const row = rowAfter(equals, blots, space);
    const [speed] = [
      ...numbersIn(level.filter(({ isTypeset }) => isTypeset)),
      ...numbersIn(row ? [await read(row)] : []),
      ...numbersIn(level),
    ];
    if (!speed) continue;
    const note = readNote(ink, equals, space);
    const span = { left: note?.left ?? equals.left - 2 * space, right: speed.right };
    for (const line of level) claim({ line, letters: line.letters.filter((letter) => overlapOf(letter, span) > 0) });
    const isQuarter = !note || (note.denominator === 4 && note.dots === 0);
    const tempo = { bpm: speed.bpm, ...(!isQuarter && { beat: noteLength(note.denominator, note.dots) }) };
    marks.push({ ...span, tempo, top: equals.y - 3 * space, bottom: equals.y + space });
  }
  return marks;
}

function rowAfter(equals: Equals, blots: readonly Blot[], space: number): Row | undefined {
  const letters = blots.filter(
    (blot) =>
      blot.left >= equals.right &&
      blot.left < equals.right + 8 * space &&
      blot.top < equals.y &&
      blot.bottom > equals.y &&
      isLetterSized(blot, space),
  );
  return findChains(letters, space)[0];
}

/** Of a range such as "72-80", the first number. */
function speedAfter(equals: Equals, { letters }: TextLine, space: number): Speed | undefined {
  const after = letters.filter(({ left, right }) => left > equals.right - 2 && right < equals.right + 12 * space);
  const text = after.map((letter) => letter.text[0]!.replace(/[Oo]/, '0').replace(/[lI]/, '1')).join('');
  const [all = '', digits] = /^=?(?:ca?\.?)?(\d{2,3})(?:-\d{2,3})?\)?/.exec(text) ?? [];
  const bpm = Number(digits);
  if (!(bpm >= BPM.least && bpm <= BPM.most) || after[0]!.left > equals.right + 2 * space) return undefined;
  return { bpm, right: after[all.length - 1]!.right };
}

function findEquals(lines: readonly TextLine[], blots: readonly Blot[], space: number): Equals[] {
  const bars = blots.filter(
    (blot) =>
      heightOf(blot) < 0.4 * space &&
      widthOf(blot) > 1.5 * heightOf(blot) &&
      widthOf(blot) > 0.4 * space &&
      widthOf(blot) < 2 * space,
  );
  const drawn = bars
    .filter((upper) =>
      bars.some(
        (lower) =>
          lower.top > upper.top &&
          lower.top - upper.bottom < 0.5 * space &&
          overlapOf(upper, lower) > 0.7 * widthOf(upper),
      ),
    )
    .map(({ left, right, bottom }) => ({ left, right, y: bottom + 1 }));
  const read = lines.flatMap(({ letters, baseline, height }) =>
    letters.filter(({ text }) => text === '=').map(({ left, right }) => ({ left, right, y: baseline - 0.4 * height })),
  );
  return [...drawn, ...read];
}

function readNote(
  ink: Raster,
  equals: Equals,
  space: number,
): { left: number; denominator: number; dots: number } | undefined {
  const box = {
    left: Math.round(equals.left - 5 * space),
    top: Math.round(equals.y - 4 * space),
    width: Math.round(5 * space),
    height: Math.round(5.3 * space),
  };
  const patch = crop(ink, box);
  const blots = findBlots({
    ...patch,
    data: patch.data.map((value) => (value > 0.7 * INK_LEVEL ? MASK.ink : MASK.paper)),
  });
  const isLevel = ({ bottom }: Blot): boolean => bottom > 3.5 * space;
  const note = cheapest(blots, (blot) =>
    isLevel(blot) && heightOf(blot) > 1.2 * space && widthOf(blot) < heightOf(blot) ? -blot.right : Infinity,
  );
  if (!note) return undefined;
  const columns = profileOf(note, 'x');
  const stem = cheapest(columns.keys(), (x) => -columns[x]!)!;
  const headWidth = stem + 1;
  if (headWidth < 0.4 * space) return undefined;
  const centre = { x: note.left + headWidth / 2, y: note.bottom - 0.42 * headWidth };
  const isHollow = Math.min(...[-1, 0, 1].map((dy) => valueAt(patch, centre.x, centre.y + dy))) < 150;
  const hasFlag = columns.length - stem > 0.55 * headWidth;
  const hasDot = blots.some(
    (blot) =>
      blot.left > note.left + stem &&
      isLevel(blot) &&
      Math.max(widthOf(blot), heightOf(blot)) < 0.65 * space &&
      blot.right < box.width &&
      blot.pixels.length > 3,
  );
  return { left: box.left + note.left, denominator: hasFlag ? 8 : isHollow ? 2 : 4, dots: Number(hasDot) };
}
