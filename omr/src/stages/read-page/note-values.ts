import type { Point } from '../../image/raster';
import { ATTRIBUTES } from '../../model/vocabulary';
import { mean, surprise } from '../../numbers';
import { type Found, ofKind } from '../detect-symbols/symbol';
import { type Staff, staffPositionAt } from '../find-staves/staff';
import type { Stem } from './find-stems';
import type { PlacedHead } from './place-heads';
import type { Value } from './reading';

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
/** Where the centre of each block-shaped rest lies, in half spaces above the line under it. */
const BLOCK_HEIGHTS: Partial<Record<string, number>> = { half: 0.5, breve: 1, whole: 1.5 };
/** Training shows rare values far more often than music does. */
const RARITY_COST: Partial<Record<number, number>> = { 0.5: 2.5, 32: 0.7, 64: 2 };
/** Readings this much dearer than the best are never chosen. */
const MAX_VALUE_COST = 7.5;

export interface Dot {
  x: number;
  y: number;
  chance: number;
  /** No head near it says that it is dotted. */
  isUnclaimed: boolean;
}

/** Includes what passes for a staccato but has no note above or below it. */
export function findDots(symbols: readonly Found[], stems: readonly Stem[], space: number): Dot[] {
  const heads = stems.flatMap((stem) => stem.heads.map(({ symbol }) => symbol));
  const strays = ofKind(symbols, 'mark').filter(
    ({ glyph, x, y }) =>
      glyph === 'staccato' &&
      !heads.some((head) => Math.abs(head.x - x) < 0.7 * space && Math.abs(head.y - y) < 5 * space),
  );
  return [...ofKind(symbols, 'dot'), ...strays].map((dot) => ({
    x: dot.x,
    y: dot.y,
    chance: Math.min(1, 1.7 * dot.score),
    isUnclaimed: !heads.some((head) => head.has('dots', '0') < 0.5 && isBeside(dot, head, 3.8, 0.9, space)),
  }));
}

const isBeside = (dot: Point, head: Point, across: number, down: number, space: number): boolean =>
  dot.x - head.x > 0.7 * space && dot.x - head.x < across * space && Math.abs(dot.y - head.y) < down * space;

/** The values that a stem's heads on one staff might have, likeliest first. `isShared`: they all have a second stem. */
export function noteValues(stem: Stem, own: readonly PlacedHead[], dots: readonly Dot[], isShared: boolean): Value[] {
  return combine(
    shapeCosts(stem, isShared),
    dotCosts(own, dots, isShared ? (stem.tip?.has('flags', '0') ?? 1) : undefined),
  );
}

export function restValues(rest: Found<'rest'>, staff: Staff): Value[] {
  const height = ((staffPositionAt(staff, rest.x, rest.y) % 2) + 2) % 2;
  const block = rest.is('half') + rest.is('whole') + rest.is('breve');
  const costs = RESTS.map((glyph): [number, number] => {
    const expected = BLOCK_HEIGHTS[glyph];
    if (expected === undefined) return [REST_DENOMINATORS[glyph], surprise(rest.is(glyph), 5e-4)];
    return [
      REST_DENOMINATORS[glyph],
      surprise(rest.is(glyph) + 0.05 * block, 1e-4) + Math.min(3, 4 * (height - expected) ** 2),
    ];
  });
  return combine(
    costs,
    ATTRIBUTES.dots.map((count) => surprise(rest.has('dots', count), count === '2' ? 1e-5 : 2e-3)),
  );
}

/** The cost of each denominator, from the shape of the heads and the flags counted at both ends of the stem. */
function shapeCosts({ direction, tip, heads, beamedFrom }: Stem, isShared: boolean): [number, number][] {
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
    const atHeads = surprise(byHeads, 2e-4) + (beamedFrom && flags === '0' ? 3 : 0);
    const cost = tip ? 0.4 * atHeads + 0.6 * surprise(tip.has('flags', flags), 2e-4) : atHeads;
    // Without a clear tip, what looks like flags may be a tremolo's strokes or a crossing hairpin.
    return flags === '0' && (tip?.score ?? 0) < 0.5 && !beamedFrom ? Math.min(cost, 3) : cost;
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

/**
 * The cost of none, one and two dots. On a head that two voices share, the dot may be either's and is
 * mostly the longer one's; `unflagged` is then the chance that this stem has no flag or beam.
 */
function dotCosts(heads: readonly PlacedHead[], dots: readonly Dot[], unflagged: number | undefined): number[] {
  const { space } = heads[0]!.staff;
  const x = Math.max(...heads.map(({ head }) => head.x));
  const within = (candidates: readonly Dot[], across: number, down: number): number =>
    mean(
      heads.map(({ head: { y } }) =>
        Math.max(
          0,
          ...candidates.filter((dot) => isBeside(dot, { x, y }, across, down, space)).map(({ chance }) => chance),
        ),
      ),
    );
  // The second voice's head may stand between a note and its dot.
  const [near, far, unclaimed] = [
    within(dots, 2.2, 0.8),
    within(dots, 3.8, 0.8),
    within(
      dots.filter(({ isUnclaimed }) => isUnclaimed),
      3.8,
      1.3,
    ),
  ];
  const [none = 0, one = 0, two = 0] = ATTRIBUTES.dots.map((count) =>
    mean(heads.map(({ symbol }) => symbol.has('dots', count))),
  );
  const noneFloor = unflagged === undefined ? 1e-3 : 2 - 1.8 * unflagged;
  return [
    surprise(none * (1 - 0.8 * near), noneFloor),
    surprise(one + 0.1 * far + 0.6 * unclaimed, 2e-3),
    surprise(two, 1e-5) + 1,
  ];
}

function combine(denominators: readonly [number, number][], dots: readonly number[]): Value[] {
  const values = denominators
    .flatMap(([denominator, cost]) =>
      dots.map((dotCost, count) => ({
        denominator,
        dots: count,
        cost: cost + dotCost + (RARITY_COST[denominator] ?? 0),
      })),
    )
    .filter(({ denominator, dots: count }) => denominator * 2 ** count <= 128)
    .sort((a, b) => a.cost - b.cost);
  const best = values[0]!.cost;
  return values.map((value) => ({ ...value, cost: value.cost - best })).filter(({ cost }) => cost <= MAX_VALUE_COST);
}
