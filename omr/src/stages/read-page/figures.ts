import { mean, surprise } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import type { Staff } from '../find-staves/staff';
import { STEM_OFFSET, type Stem } from './find-stems';
import { findDots, noteValues, restValues } from './note-values';
import { nearestStaff, type PlacedHead } from './place-heads';
import type { Figure, Value } from './reading';

/** The score at which a symbol is as likely real as not. */
const EVEN_SCORE = 0.3;

/** The notes and rests on a system's staves, left to right, each with the values it might have. */
export function findFigures(
  stems: readonly Stem[],
  symbols: readonly Found[],
  staves: readonly Staff[],
  pageStaves: readonly Staff[],
): Figure[] {
  const dots = findDots(symbols, stems, staves[0]!.space);
  const figures: Figure[] = [];
  const figureOf = new Map<Stem, Figure>();
  const stemCount = new Map<PlacedHead, number>();
  for (const placed of stems.flatMap((stem) => stem.heads)) stemCount.set(placed, (stemCount.get(placed) ?? 0) + 1);

  for (const stem of stems) {
    // A faint head beside clear ones is mostly a thick stem or a ledger line.
    const best = Math.max(...stem.heads.map(({ symbol }) => symbol.score));
    const heads = stem.heads.filter(({ symbol }) => symbol.score >= Math.min(best, EVEN_SCORE));
    staves.forEach((staff, index) => {
      const own = heads.filter((placed) => placed.staff === staff);
      if (own.length === 0) return;
      const isShared = own.every((placed) => stemCount.get(placed) === 2);
      const figure = noteFigure(stem, own, index, noteValues({ ...stem, heads }, own, dots, isShared));
      const before = stem.beamedFrom && figureOf.get(stem.beamedFrom);
      if (before && !figureOf.has(stem)) [figure.beamedFrom, before.beamedTo] = [before, figure];
      if (!figureOf.has(stem)) figureOf.set(stem, figure);
      figures.push(figure);
    });
  }
  for (const figure of figures.filter(({ beamedFrom }) => beamedFrom)) {
    let first = figure;
    while (first.beamedFrom) first = first.beamedFrom;
    first.beam = [...(first.beam ?? [first]), figure];
  }

  const space = staves[0]!.space;
  for (const rest of strongest(ofKind(symbols, 'rest'), 0.8 * space, 1.3 * space)) {
    const staff = staves.findIndex((candidate) => candidate === nearestStaff(pageStaves, rest, 6.5));
    if (staff < 0 || rest.glyph === 'multi') continue;
    const values = restValues(rest, staves[staff]!);
    figures.push({
      staff,
      x: rest.x - STEM_OFFSET * space,
      y: rest.y,
      heads: [],
      values,
      isSmall: false,
      ...presenceCosts(rest.score),
    });
  }
  return figures.sort((a, b) => a.x - b.x);
}

function noteFigure(stem: Stem, heads: PlacedHead[], staff: number, values: Value[]): Figure {
  const { space } = heads[0]!.staff;
  const score = Math.max(...heads.map(({ symbol }) => symbol.score));
  const small = mean(
    [...heads.map(({ symbol }) => symbol), ...(stem.tip ? [stem.tip] : [])].map((symbol) => symbol.has('small', 'yes')),
  );
  const presence = presenceCosts(stem.direction ? score + 0.3 * ((stem.tip?.score ?? 0) - 0.4) : score);
  for (const { head, symbol } of heads) head.doubt = Math.max(head.doubt, 0.5 - 2 * (symbol.score - EVEN_SCORE));
  const byPosition = new Map(heads.map(({ head }) => [head.position, head]));
  return {
    staff,
    x: stem.x - { up: 2 * STEM_OFFSET, down: 0, none: 0.75 }[stem.direction ?? 'none'] * space,
    y: mean(heads.map(({ head }) => head.y)),
    heads: [...byPosition.values()].sort((a, b) => a.position - b.position),
    ...(stem.direction && { stem: stem.direction }),
    values,
    keepCost: presence.keepCost + surprise(1 - small, 0.005),
    dropCost: Math.min(presence.dropCost, surprise(small, 1e-5)),
    isSmall: small > 0.3 && score > EVEN_SCORE,
  };
}

function presenceCosts(score: number): { keepCost: number; dropCost: number } {
  const odds = 18 * (score - EVEN_SCORE);
  return { keepCost: Math.max(0, -odds), dropCost: Math.max(0, odds) };
}
