import type { SourceBox } from '@stavelight/shared/score';
import { type Found, ofKind } from '../detect-symbols/symbol';
import type { PreparedPage } from '../prepare-page';
import { type Barline, voteBarlines } from './barlines';
import { lineEnd } from './ink';
import { type BarReading, type Figure, isLikely } from './reading';
import { readClefs, readKeys, readMetres, readRestCount, type StaffSymbols } from './signatures';

/** Cuts a system at the bar lines that its staves agree on, and deals its notes and signs out to the bars. */
export function splitBars(
  staves: readonly StaffSymbols[],
  barlines: readonly Found<'barline'>[],
  figures: readonly Figure[],
  page: PreparedPage,
): BarReading[] {
  const [first, last] = [staves[0]!.staff, staves.at(-1)!.staff];
  const { space } = first;
  const [top, bottom] = [first.lines[0] - 2 * space, last.lines[4] + 2 * space];
  const clefs = staves.map((staff) => readClefs(staff, page.ink));
  const thick = barlines.filter((barline) => barline.is('single') < 0.2);
  // The curls of a clef can pass for a note, and a thick bar line for a pile of them.
  const isOnSignature = ({ staff, x, dropCost }: Figure): boolean =>
    [...clefs[staff]!, ...thick].some(
      (sign) => sign.score > 0.5 && dropCost < 4 && Math.abs(sign.x - x - 0.55 * space) < 0.6 * space,
    );
  const clear = figures.filter((figure) => isLikely(figure) && !isOnSignature(figure));
  const keys = staves.flatMap((staff, index) =>
    readKeys(staff, clefs[index]!, clear.find((figure) => figure.staff === index)?.x ?? Infinity),
  );
  // Stacked whole notes pass for an 8 and some rests for a C, but no time signature stands in a column of notes.
  const metres = staves
    .flatMap(readMetres)
    .filter(
      (sign) =>
        !clear.some(
          ({ staff, x, dropCost }) =>
            staff === sign.staff &&
            dropCost > 18 * (sign.score - 0.4) &&
            Math.abs(x + 0.6 * space - sign.x) < 0.9 * space,
        ),
    );
  const marks = staves.flatMap(({ symbols }) => ofKind(symbols, 'mark', 0.4));
  const brackets = ofKind(staves[0]!.symbols, 'ending', 0.3).filter(({ y }) => y < first.lines[0]);
  const edges: Barline[] = [
    { x: first.left - space },
    ...voteBarlines(barlines, staves.length, space),
    { x: Math.max(first.right, last.right) + space },
  ];

  const bars: BarReading[] = [];
  // Signs in a stretch without notes, such as the one before an opening repeat, go to the next bar.
  let signsFrom = -Infinity;
  edges.slice(1).forEach(({ x: right, glyph }, index) => {
    const { x: left, glyph: opening } = edges[index]!;
    const isInside = ({ x }: { x: number }): boolean => x + 0.3 * space > left && x + 0.3 * space <= right;
    const hasNotes = clear.some((figure) => isInside(figure) && figure.heads.length > 0 && figure.dropCost > 5);
    const count = hasNotes ? 1 : Math.max(...staves.map((staff) => readRestCount(staff, left, right)));
    const hasSigns = [...clefs.flat(), ...keys, ...metres].some(isInside);
    const isBlankBar = glyph !== undefined && index > 0 && !hasSigns && right - left > 5 * space;
    if (!clear.some(isInside) && count === 1 && !isBlankBar) return;

    const from = signsFrom;
    const isOwn = ({ x }: { x: number }): boolean => x > from && x <= right;
    const isAtStart = (name: string): boolean =>
      marks.some((mark) => mark.glyph === name && mark.x > from - 2 * space && mark.x < (left + right) / 2);
    const middle = (Math.max(left, right - 12 * space) + right) / 2;
    const bracket = brackets.findLast(
      ({ x, y }) =>
        x < right - 2 * space && (x > left - 2 * space || lineEnd(page.ink, { x, y }, 0.3 * space) > middle),
    );
    signsFrom = right;
    bars.push({
      ...{ left, right, top, bottom, count, box: sourceBox(page, left, top, right, bottom) },
      ...(glyph && { barline: glyph }),
      ...(bracket && { ending: Number(bracket.glyph) }),
      repeatStart: opening === 'repeat-start' || opening === 'repeat-both',
      segno: isAtStart('segno'),
      coda: isAtStart('coda'),
      figures: count > 1 ? [] : figures.filter((figure) => isInside(figure) && !isOnSignature(figure)),
      clefs: clefs.flat().filter(isOwn),
      keys: keys.filter(isOwn),
      metres: metres.filter(
        (sign) =>
          isOwn(sign) && sign.x < (clear.find((figure) => isInside(figure) && figure.dropCost > 5)?.x ?? Infinity),
      ),
    });
  });
  return bars;
}

function sourceBox(page: PreparedPage, left: number, top: number, right: number, bottom: number): SourceBox {
  const corners = [
    page.toSource(left, top),
    page.toSource(right, top),
    page.toSource(left, bottom),
    page.toSource(right, bottom),
  ];
  const span = (values: number[]): [number, number] => {
    const [low = 0, high = 0] = [Math.min(...values), Math.max(...values)].map((share) =>
      Math.max(0, Math.min(1, share)),
    );
    return [Number(low.toFixed(4)), Number((high - low).toFixed(4))];
  };
  const [[x, width], [y, height]] = [span(corners.map((corner) => corner.x)), span(corners.map((corner) => corner.y))];
  return { page: page.number, x, y, width, height };
}
