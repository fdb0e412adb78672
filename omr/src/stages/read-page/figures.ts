import { ATTRIBUTES } from '../../model/vocabulary';
import { mean, surprise } from '../../numbers';
import { type Found, ofKind, strongest } from '../detect-symbols/symbol';
import type { Staff } from '../find-staves/staff';
import { STEM_OFFSET, type Stem } from './find-stems';
import { nearestStaff, type PlacedHead } from './place-heads';
import type { Figure, Value } from './reading';

const REST_DENOMINATORS = {
  breve: 0.5,
  whole: 1,
  half: 2,
  quarter: 4,
  '8th': 8,
  '16th': 16,
  '32nd': 32,
  '64th': 64,
} as const;
const RESTS = Object.keys(REST_DENOMINATORS) as (keyof typeof REST_DENOMINATORS)[];
/** Readings this much dearer than the best are never chosen. */
const MAX_VALUE_COST = 7.5;
/** The score at which a symbol is as likely real as not. */
const EVEN_SCORE = 0.3;

/** The notes and rests on a system's staves, left to right, each with the values it might have. */
export function findFigures(
  stems: readonly Stem[],
  symbols: readonly Found[],
  staves: readonly Staff[],
  pageStaves: readonly Staff[],
): Figure[] {
  const dots = ofKind(symbols, 'dot');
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
      const figure = noteFigure(
        stem,
        own,
        index,
        combine(noteCosts(stem, heads, isShared), dotCosts(own, dots, isShared)),
      );
      const before = stem.beamedFrom && figureOf.get(stem.beamedFrom);
      if (before && !figureOf.has(stem)) figure.beamedFrom = before;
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
    const costs = RESTS.map((glyph): [number, number] => [REST_DENOMINATORS[glyph], surprise(rest.is(glyph), 1e-4)]);
    const values = combine(
      costs,
      ATTRIBUTES.dots.map((count) => surprise(rest.has('dots', count), count === '2' ? 1e-5 : 2e-3)),
    );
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

/** The cost of each denominator, from the shape of the heads and the flags counted at both ends of the stem. */
function noteCosts({ direction, tip }: Stem, heads: readonly PlacedHead[], isShared: boolean): [number, number][] {
  const shape = (glyph: 'black' | 'half' | 'whole' | 'breve'): number =>
    mean(heads.map(({ symbol }) => symbol.is(glyph)));
  if (!direction) {
    return [
      [1, surprise(shape('whole'))],
      [0.5, surprise(shape('breve'), 1e-5)],
      [2, surprise(shape('half'))],
    ];
  }
  const flagCosts = ATTRIBUTES.flags.map((flags) => {
    const byHeads = mean(
      heads.map(({ symbol }) => symbol.has(direction, flags) / (1.001 - symbol.has(direction, 'none'))),
    );
    const atHeads = surprise(byHeads, 2e-4);
    return tip ? 0.4 * atHeads + 0.7 * surprise(tip.has('flags', flags), 2e-4) : atHeads;
  });
  return [
    [2, surprise(shape('half') + shape('whole'), 2e-4) + flagCosts[0]!],
    // A hollow head can carry a second, beamed voice.
    ...flagCosts.map((cost, flags): [number, number] => [
      4 * 2 ** flags,
      cost + surprise(shape('black'), isShared ? 0.1 : 2e-4),
    ]),
  ];
}

/** The cost of none, one and two dots. */
function dotCosts(heads: readonly PlacedHead[], dots: readonly Found<'dot'>[], isShared: boolean): number[] {
  const { space } = heads[0]!.staff;
  const right = Math.max(...heads.map(({ head }) => head.x));
  const seen = mean(
    heads.map(({ head }) => {
      const beside = dots.filter(
        ({ x, y }) => x - right > 0.6 * space && x - right < 2.4 * space && Math.abs(y - head.y) < 0.75 * space,
      );
      return Math.min(1, 1.7 * Math.max(0, ...beside.map(({ score }) => score)));
    }),
  );
  const [none = 0, one = 0, two = 0] = ATTRIBUTES.dots.map((count) =>
    mean(heads.map(({ symbol }) => symbol.has('dots', count))),
  );
  // On a shared head, the dot may be either voice's.
  return [
    surprise(none * (1 - 0.9 * seen), isShared ? 0.3 : 1e-3),
    surprise(one + 0.1 * seen, 2e-3),
    surprise(two, 1e-5),
  ];
}

function combine(denominators: readonly [number, number][], dots: readonly number[]): Value[] {
  const values = denominators
    .flatMap(([denominator, cost]) =>
      dots.map((dotCost, count) => ({ denominator, dots: count, cost: cost + dotCost })),
    )
    .filter(({ denominator, dots: count }) => denominator * 2 ** count <= 128)
    .sort((a, b) => a.cost - b.cost);
  const best = values[0]!.cost;
  return values.map((value) => ({ ...value, cost: value.cost - best })).filter(({ cost }) => cost <= MAX_VALUE_COST);
}
