import { median } from '../../../image/statistics';
import type { LineReader } from '../../../model/line-reader';
import { cheapest, mean } from '../../../numbers';
import { type Blot, heightOf } from '../find/blots';
import { cellsOf, measure } from '../find/chains';
import { dashOf, partDashes } from '../find/rows';
import { centreOf, type Letter, type Row, spanOf, splitRuns, type TextLine } from '../text-line';
import { type Cutting, composeLine, LAYOUT, type Sheet } from './line-picture';
import { locate } from './locate';
import { type Spoken, spell } from './spell';

/** Gaps, in capitals: the least that may be a space, one that always is, and the widest that the network is shown. */
const GAP = { least: 0.24, sure: 0.5, shown: 0.55 };
/** Capitals are about this much taller than small letters. */
const CAPITAL_RATIO = 1.45;

export async function readRow(row: Row, sheet: Sheet, reader: LineReader): Promise<TextLine> {
  const { dashes, print } = partDashes(row);
  const cells = print.filter((blot) => heightOf(blot) > 0.45 * row.height).flatMap(cellsOf);
  if (cells.length === 0) return { ...row, letters: [], isTypeset: false };
  // In "con suono" or "KYRIE" only the reading tells how tall a capital is.
  const { isEven } = measure(cells.map(({ top }) => row.baseline - top));
  const readings: TextLine[] = [];
  for (const height of isEven && cells.length > 1 ? [row.height, CAPITAL_RATIO * row.height] : [row.height]) {
    const letters = await readPrint({ ...row, height, blots: print }, cells, sheet, reader);
    readings.push({ ...row, height, letters, isTypeset: false });
  }
  const line = cheapest(readings, ({ letters, height }) => {
    const small = letters.filter(({ text }) => /[acemnopqr-z]/.test(text)).length / Math.max(1, letters.length);
    return -mean(letters.map(({ confidence }) => confidence)) - 0.2 * (height > row.height ? small : 1 - small);
  })!;
  return withDashes(line, dashes);
}

/** Adds drawn hyphens and extenders to a line's letters. */
export function withDashes(line: TextLine, dashes: readonly Blot[]): TextLine {
  const drawn = dashes.map(
    (blot): Letter => ({ ...spanOf([blot]), text: dashOf(line, blot) ?? '-', confidence: 1, isSpaced: false }),
  );
  const letters = [...line.letters];
  for (const dash of drawn) {
    const index = letters.findIndex((letter) => centreOf(letter) > centreOf(dash));
    letters.splice(index < 0 ? letters.length : index, 0, dash);
  }
  letters.forEach((letter, index) => {
    const before = letters[index - 1];
    if (before && (drawn.includes(letter) || drawn.includes(before)))
      letter.isSpaced = letter.left - before.right > 0.3 * line.height;
  });
  return { ...line, letters };
}

async function readPrint(row: Row, cells: Blot[], sheet: Sheet, reader: LineReader): Promise<Letter[]> {
  const { height } = row;
  const scale = (LAYOUT.capitals * reader.height) / height;
  const standing = cells.filter(({ bottom }) => Math.abs(bottom - row.baseline) < 0.25 * height);
  const runs = splitRuns(row.blots, (blot, run) => blot.left - spanOf(run).right >= GAP.least * height).filter((run) =>
    run.some((blot) => heightOf(blot) > 0.15 * height),
  );
  const cuttings = runs.map((blots, index): Cutting => {
    const span = spanOf(blots);
    const near = standing.toSorted(
      (a, b) => Math.abs(centreOf(a) - centreOf(span)) - Math.abs(centreOf(b) - centreOf(span)),
    );
    const baseline = near.length > 0 ? median(near.slice(0, 9).map(({ bottom }) => bottom)) : row.baseline;
    const after = spanOf(runs[index - 1] ?? blots).right;
    return { blots, baseline, scale, gap: scale * Math.min(span.left - after, GAP.shown * height) };
  });
  if (cuttings.length === 0) return [];
  const { pixels, width, places } = composeLine(sheet, cuttings, reader.height);
  const spoken = spell(await reader.run(pixels, width), reader);

  const placeOf = ({ x }: Spoken): number | undefined =>
    cheapest(places.keys(), (index) => Math.max(places[index]!.left - x, x - places[index]!.right));
  const homes = spoken.map(placeOf);
  return runs.flatMap((blots, index) => {
    const { left } = spanOf(blots);
    const own = spoken.filter((_, at) => homes[at] === index);
    const letters = locate(
      own.map((item) => ({ ...item, x: left + (item.x - places[index]!.left) / scale })),
      blots,
    );
    if (letters[0] && left - spanOf(runs[index - 1] ?? blots).right > GAP.sure * height) letters[0].isSpaced = true;
    return letters;
  });
}
