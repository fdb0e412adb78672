import type { SourceBox } from '@stavelight/shared/score';
import { GLYPHS, type Glyph } from '../../model/vocabulary';
import { cheapest, clusterByX, mean, total } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import { staffPositionAt } from '../find-staves/staff';
import type { PreparedPage } from '../prepare-page';
import { lineEnd } from './ink';
import type { BarReading, Figure } from './reading';
import { readClefs, readKeys, readMetres, readRestCount, type StaffSymbols } from './signatures';

interface Barline {
  x: number;
  glyph?: Glyph<'barline'>;
}

export function barlinesOf({ staff, symbols }: Omit<StaffSymbols, 'index'>): Found<'barline'>[] {
  const onStaff = ofKind(symbols, 'barline').filter(
    ({ x, y }) => Math.abs(staffPositionAt(staff, x, y) - 4) < 2 && x > staff.left + 1.5 * staff.space,
  );
  return strongest(onStaff, 1.6 * staff.space, Infinity);
}

/** Cuts a system at the bar lines that its staves agree on, and deals its notes and signs out to the bars. */
export function splitBars(
  staves: readonly StaffSymbols[],
  figures: readonly Figure[],
  page: PreparedPage,
): BarReading[] {
  const [first, last] = [staves[0]!.staff, staves.at(-1)!.staff];
  const { space } = first;
  const [top, bottom] = [first.lines[0] - 2 * space, last.lines[4] + 2 * space];
  const clear = figures.filter((figure) => figure.dropCost > figure.keepCost);
  const clefs = staves.map(readClefs);
  const keys = staves.flatMap((staff, index) =>
    readKeys(staff, clefs[index]!, clear.find((figure) => figure.staff === index)?.x ?? Infinity),
  );
  const metres = staves.flatMap(readMetres);
  const marks = staves.flatMap(({ symbols }) => ofKind(symbols, 'mark', 0.45));
  const brackets = ofKind(staves[0]!.symbols, 'ending', 0.3).filter(({ y }) => y < first.lines[0]);
  const edges: Barline[] = [
    { x: first.left - space },
    ...voteBarlines(staves),
    { x: Math.max(first.right, last.right) + space },
  ];

  const bars: BarReading[] = [];
  // Signs in a stretch without notes, such as the one before an opening repeat, go to the next bar.
  let signsFrom = -Infinity;
  edges.slice(1).forEach(({ x: right, glyph }, index) => {
    const { x: left, glyph: opening } = edges[index]!;
    const isInside = ({ x }: { x: number }): boolean => x + 0.3 * space > left && x + 0.3 * space <= right;
    const count = Math.max(...staves.map((staff) => readRestCount(staff, left, right)));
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
      figures: count > 1 ? [] : figures.filter(isInside),
      clefs: clefs.flat().filter(isOwn),
      keys: keys.filter(isOwn),
      metres: metres.filter(isOwn),
    });
  });
  return bars;
}

function voteBarlines(staves: readonly StaffSymbols[]): Barline[] {
  return clusterByX(staves.flatMap(barlinesOf), 1.2 * staves[0]!.staff.space).flatMap((votes) => {
    if (total(votes.map(({ score }) => score)) / staves.length < 0.3) return [];
    const glyph =
      cheapest(GLYPHS.barline, (name) => -total(votes.map((vote) => vote.score * vote.is(name)))) ?? 'single';
    return [{ x: mean(votes.map(({ x }) => x)), glyph }];
  });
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
