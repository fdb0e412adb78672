import { cheapest } from '../../../numbers';
import { overlapOf, type Row, type Span, spanOf } from '../text-line';
import { type Blot, divide, heightOf, profileOf, widthOf } from './blots';

/** Letters that follow each other closely: a syllable, a word or a few words. */
export interface Chain extends Row, Span {
  /** About one for each letter. */
  cells: Blot[];
  /** Its letters are all as tall, so `height` may be that of capitals or of small letters. */
  isEven: boolean;
}

const LETTER_SPACES = { least: 0.52, most: 6 };

/** A slur or a hairpin: wide, and without the upright strokes that any word has. */
export function isStroke(blot: Blot): boolean {
  const ratio = widthOf(blot) / heightOf(blot);
  return ratio > 1.2 && Math.max(...profileOf(blot, 'x')) < (ratio > 2.5 ? 0.6 : 0.45) * heightOf(blot);
}

export function isLetterSized(blot: Blot, space: number): boolean {
  const [width, height] = [widthOf(blot), heightOf(blot)];
  if (height < LETTER_SPACES.least * space || height > LETTER_SPACES.most * space) return false;
  const density = blot.pixels.length / (width * height);
  if (isStroke(blot)) return false;
  // Brackets are too sparse, and beams too solid.
  return width < 1.5 * height ? density > 0.13 : width < 12 * height && density > 0.2 && density < 0.8;
}

const levelOverlap = (a: Blot, b: Blot): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

/** Where verses are set close, a descender touches the letter under it. Such a blot has neighbours on two levels. */
export function partVerses(blots: readonly Blot[], space: number): Blot[] {
  const letters = blots.filter((blot) => !blot.doubt && isLetterSized(blot, space));
  return blots.flatMap((blot) => {
    const height = heightOf(blot);
    if (blot.doubt || height < 2 * space || height > 4.5 * space) return [blot];
    const beside = letters.filter(
      (other) =>
        overlapOf(blot, other) > -1.2 * space &&
        heightOf(other) < 0.6 * height &&
        levelOverlap(blot, other) > 0.6 * heightOf(other),
    );
    const [upper, lower] = [cheapest(beside, ({ bottom }) => bottom), cheapest(beside, ({ top }) => -top)];
    if (!upper || !lower || lower.top - upper.bottom < 0.3 * space) return [blot];
    const rows = profileOf(blot, 'y');
    const aim = upper.bottom + 0.4 * (lower.top - upper.bottom);
    const cut = cheapest(rows.keys(), (y) => rows[y]! + Math.abs(blot.top + y - aim))! + blot.top;
    return divide(blot, (_, y) => Number(y >= cut));
  });
}

/** `letters` must run left to right. */
export function findChains(letters: readonly Blot[], space: number): Chain[] {
  const groupOf = new Map(letters.map((blot) => [blot, [blot]]));
  letters.forEach((blot, index) => {
    for (let next = index + 1; next < letters.length; next++) {
      const other = letters[next]!;
      if (other.left - blot.right > 1.4 * heightOf(blot)) break;
      const [short, tall] = [Math.min(heightOf(blot), heightOf(other)), Math.max(heightOf(blot), heightOf(other))];
      const isNext =
        other.left - blot.right < 0.8 * tall && tall < 2.3 * short && levelOverlap(blot, other) > 0.62 * short;
      const [own, others] = [groupOf.get(blot)!, groupOf.get(other)!];
      if (!isNext || own === others) continue;
      own.push(...others);
      for (const member of others) groupOf.set(member, own);
    }
  });
  return [...new Set(groupOf.values())].map((blots) => toChain(blots, space));
}

function toChain(blots: Blot[], space: number): Chain {
  const cells = blots.flatMap(cellsOf);
  const support = (y: number): number => cells.filter(({ bottom }) => Math.abs(bottom - y) <= 0.12 * space).length;
  const levels = [...new Set(cells.map(({ bottom }) => bottom))].sort((a, b) => a - b);
  const baseline = cheapest(levels, (y) => -support(y) - 0.01 * cells.filter(({ bottom }) => bottom === y).length)!;
  return { ...spanOf(blots), blots, cells, baseline, ...measure(cells.map(({ top }) => baseline - top)) };
}

/** From how far each letter rises above the baseline. */
export function measure(rises: readonly number[]): Pick<Chain, 'height' | 'isEven'> {
  const sorted = rises.toSorted((a, b) => a - b);
  const height = Math.max(3, sorted[Math.floor(0.9 * sorted.length)]!);
  return { height, isEven: sorted[Math.floor(0.25 * sorted.length)]! > 0.83 * height };
}

/** Letters that touch are cut into slices of about a letter's width. */
export function cellsOf(blot: Blot): Blot[] {
  const count = Math.round(widthOf(blot) / (0.75 * heightOf(blot)));
  if (widthOf(blot) < 1.4 * heightOf(blot)) return [blot];
  return divide(blot, (x) => Math.floor(((x - blot.left) * count) / widthOf(blot)));
}
