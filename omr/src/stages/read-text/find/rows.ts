import { median } from '../../../image/statistics';
import { cheapest } from '../../../numbers';
import { centreOf, overlapOf, type Row, type Span } from '../text-line';
import { type Blot, heightOf, toBlot, widthOf, yOf } from './blots';
import { type Chain, findChains, isLetterSized, isStroke, measure, partVerses } from './chains';

interface GrowingRow extends Row {
  chains: Chain[];
  isEven: boolean;
  letterCount: number;
}

/** Groups loose ink into rows of print. The syllables of a verse make one row, however far apart they are. */
export function findRows(loose: readonly Blot[], space: number): Row[] {
  const blots = partVerses(loose, space).sort((a, b) => a.left - b.left);
  const letters = new Set(blots.filter((blot) => !blot.doubt && isLetterSized(blot, space)));
  const rows: GrowingRow[] = [];
  for (const chain of findChains([...letters], space).sort((a, b) => b.cells.length - a.cells.length)) {
    const row = cheapest(rows, (candidate) => misfit(candidate, chain, space) - 0.01 * candidate.letterCount);
    if (row) join(row, chain);
    else rows.push({ ...chain, blots: [...chain.blots], chains: [chain], letterCount: chain.cells.length });
  }
  // A letter or two in a row of their own may be the pieces of a worn letter in a longer one.
  const longer = rows.filter(({ letterCount }) => letterCount >= 5);
  for (const row of rows.filter(({ letterCount }) => letterCount <= 2))
    row.blots = row.blots.filter((blot) => !adopt(longer, blot));
  const rest = blots.filter((blot) => !letters.has(blot));
  const doubtful = rest.filter((blot) => heightOf(blot) > 0.5 * space && !isStroke(blot));
  // Twice, as a doubtful letter may lean on another.
  const unclaimed = new Set(doubtful);
  for (const blot of [...doubtful, ...doubtful.toReversed()])
    if (unclaimed.has(blot) && adopt(rows, blot)) unclaimed.delete(blot);
  for (const mark of rest.filter((blot) => heightOf(blot) < 0.6 * space))
    cheapest(rows, (row) => markDistance(row, mark))?.blots.push(mark);
  return rows
    .filter((row) => row.blots.length > 0)
    .map(({ baseline, height, blots: own }) => ({
      baseline,
      height,
      blots: own.sort((a, b) => a.left - b.left),
    }));
}

/** The baseline near a place, which on a photo is not quite level. */
function baselineNear(row: GrowingRow, span: Span): number {
  const near = row.chains.toSorted((a, b) => overlapOf(b, span) - overlapOf(a, span)).slice(0, 3);
  return median(near.map(({ baseline }) => baseline));
}

function misfit(row: GrowingRow, chain: Chain, space: number): number {
  if (Math.abs(chain.baseline - row.baseline) > row.height) return Infinity;
  const baseline = baselineNear(row, chain);
  const distance = Math.max(0, -Math.max(...row.chains.map((other) => overlapOf(other, chain))));
  const drop = chain.baseline - baseline;
  const isShort = chain.cells.length <= 4;
  const rise = (chain.height - drop) / row.height;
  const isLevel = Math.abs(drop) <= 0.2 * space + Math.min(0.15 * space, 0.01 * distance);
  // All of "y," or "py" hangs below the line, and a comma or a quote can pass for a letter.
  const hangs = isShort && drop > 0 && drop < 0.45 * row.height;
  const isMark = chain.cells.length <= 2 && chain.height < 0.65 * row.height && distance < 0.6 * row.height;
  if (isMark && drop < 0.45 * row.height && rise < 1.3) return 3;
  const fits = rise > (chain.isEven || isShort ? 0.52 : 0.8) && rise < (row.isEven ? 1.7 : 1.25);
  return (isLevel || hangs) && fits ? Math.abs(drop) + Math.abs(rise - 1) : Infinity;
}

function join(row: GrowingRow, chain: Chain): void {
  const near = baselineNear(row, chain);
  row.chains.push(Math.abs(chain.baseline - near) > 0.22 * row.height ? { ...chain, baseline: near } : chain);
  row.blots.push(...chain.blots);
  const rises = row.chains.flatMap(({ cells, baseline }) => cells.map(({ top }) => baseline - top));
  Object.assign(row, measure(rises), { letterCount: rises.length });
  row.baseline = median(row.chains.flatMap(({ cells, baseline }) => cells.map(() => baseline)));
}

/** Gives a row the part of a doubtful blot that lies in it, if that looks like one of its letters. */
function adopt(rows: readonly GrowingRow[], blot: Blot): boolean {
  for (const row of rows) {
    const { height } = row;
    if (blot.top > row.baseline - 0.45 * height || blot.bottom < row.baseline - 0.5 * height) continue;
    const baseline = baselineNear(row, blot);
    const inside = blot.pixels.filter((at) => yOf(at) >= baseline - 1.3 * height && yOf(at) < baseline + 0.42 * height);
    if (inside.length < 0.55 * blot.pixels.length) continue;
    const letter = toBlot(inside, blot.doubt);
    const isWhole = inside.length > 0.9 * blot.pixels.length;
    const isBeside = row.blots.some((other) => overlapOf(other, letter) > -0.35 * height);
    const stands = isWhole && row.letterCount >= 8 && Math.abs(letter.bottom - baseline) < 0.15 * height;
    const isSliver = widthOf(letter) <= 2 && (!isWhole || (blot.doubt === 'attached' && !isBeside));
    if (isSliver || !((isBeside && (isWhole || row.letterCount >= 5)) || stands)) continue;
    row.blots.push(letter);
    return true;
  }
  return false;
}

/** Dots, accents and commas go to the row whose letters they are near; dashes may stand alone. */
function markDistance(row: GrowingRow, mark: Blot): number {
  const { height } = row;
  const middle = (mark.top + mark.bottom) / 2;
  if (Math.abs(row.baseline - middle) > 2 * height) return Infinity;
  const above = (baselineNear(row, mark) - middle) / height;
  if (above > 1.42 || above < -0.3) return Infinity;
  const gap =
    -Math.max(...row.blots.filter((blot) => heightOf(blot) > 0.4 * height).map((blot) => overlapOf(blot, mark))) /
    height;
  const isNear = gap < 0.6 && widthOf(mark) < height && !mark.doubt;
  if (!isNear && !(dashOf(row, mark) && row.letterCount >= 2)) return Infinity;
  return Math.max(0, above - 1.1, -above) + 0.05 * Math.max(0, gap) + (row.letterCount <= 2 ? 0.4 : 0);
}

/** Whether a blot is a hyphen or an extender of a row, by its shape and its place. */
export function dashOf({ baseline, height }: Row, blot: Blot): '-' | '_' | undefined {
  const isFlat = heightOf(blot) <= Math.max(3, 0.27 * height) && widthOf(blot) >= Math.max(3, 1.45 * heightOf(blot));
  const above = (baseline - (blot.top + blot.bottom) / 2) / height;
  if (!isFlat || above > 0.56 || above < -0.3 || blot.pixels.length < 0.45 * widthOf(blot) * heightOf(blot))
    return undefined;
  if (above > 0.17) return '-';
  // Anything shorter is a full stop.
  return widthOf(blot) > 3 ? '_' : undefined;
}

/** A row's dashes, and the rest of its ink. A flat scrap over or under other ink is part of a broken letter. */
export function partDashes(row: Row): { dashes: Blot[]; print: Blot[] } {
  const tall = row.blots.filter((blot) => !dashOf(row, blot));
  const isFree = (dash: Blot): boolean =>
    !tall.some(
      (other) => heightOf(other) > 0.4 * row.height && other.left < centreOf(dash) && other.right > centreOf(dash),
    );
  const isDouble = (dash: Blot): boolean =>
    row.blots.some(
      (other) =>
        other !== dash &&
        heightOf(other) < 0.3 * row.height &&
        overlapOf(other, dash) > 0.75 * Math.max(widthOf(dash), widthOf(other)),
    );
  const dashes = row.blots.filter((blot) => dashOf(row, blot) && isFree(blot) && !isDouble(blot));
  return { dashes, print: row.blots.filter((blot) => !dashes.includes(blot)) };
}
