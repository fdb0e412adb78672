import type { BarRange, ResolvedScore } from '../score';
import { barWidth, openingWidth } from './bar-width';

/** Widths are in the units of abcjs. */
export interface SystemPlan extends BarRange {
  width: number;
  /** An estimate of the width that its music asks for. */
  needs: number;
  /** Only a last system that is well short of the width is left ragged. */
  justify: boolean;
}

export interface LineOptions {
  /** Taken from the first system. */
  indent?: number;
  /** Without it, as many as fit. An upbeat is not counted. */
  barsPerLine?: number;
  /** The plan for the score before an edit. It is kept while it still suits, so that the music does not move. */
  previous?: SystemPlan[];
}

const RAGGED_BELOW = 0.6;
const STILL_SUITS_WITHIN = 0.15;
/** In one long line the bars get at least this much, and more room than on a page. */
const [LONG_LINE_BAR, LONG_LINE_STRETCH] = [100, 1.15];
/** A longer drawing would take too long to appear, so the line starts afresh with its clefs. */
const LONG_LINE_PIECE = 3600;

/** Shares the bars out over systems of `width`: evenly by their contents, or by number. */
export function breakLines(resolved: ResolvedScore, width: number, options: LineOptions = {}): SystemPlan[] {
  const { indent = 0, barsPerLine, previous } = options;
  const before = [0];
  for (const bar of resolved.bars.keys()) before.push((before[bar] as number) + barWidth(resolved, bar));
  const needsOf = ({ from, to }: BarRange): number =>
    openingWidth(resolved, from) + (from === 0 ? indent : 0) + (before[to] as number) - (before[from] as number);
  const count = resolved.bars.length;
  const stillSuits = (plan: SystemPlan): boolean => Math.abs(needsOf(plan) / plan.needs - 1) < STILL_SUITS_WITHIN;
  if (previous?.at(-1)?.to === count && previous.every(stillSuits)) return previous;

  const ranges = barsPerLine
    ? byNumber(resolved, barsPerLine)
    : byContents(resolved, (range) => needsOf(range) / width);
  return ranges.map((range) => {
    const needs = needsOf(range);
    const isFull = barsPerLine ? range.to - range.from >= RAGGED_BELOW * barsPerLine : false;
    return { ...range, width, needs, justify: range.to < count || isFull || needs >= RAGGED_BELOW * width };
  });
}

/** Breaks one score after another, each with the plan of the one before as `previous`. */
export function linePlanner(width: number, options: LineOptions): (resolved: ResolvedScore) => SystemPlan[] {
  let previous: SystemPlan[] | undefined;
  return (resolved) => (previous = breakLines(resolved, width, { ...options, previous }));
}

/** The score as one line, in pieces that are each as wide as their music. */
export function planLongLine(resolved: ResolvedScore, indent = 0, longest = LONG_LINE_PIECE): SystemPlan[] {
  const plans: SystemPlan[] = [];
  for (const bar of resolved.bars.keys()) {
    const own = Math.round(Math.max(LONG_LINE_BAR, LONG_LINE_STRETCH * barWidth(resolved, bar)));
    const last = plans.at(-1);
    const goesOn = last && last.width + own <= longest;
    const width = own + (goesOn ? last.width : openingWidth(resolved, bar) + (last ? 0 : indent));
    plans[plans.length - (goesOn ? 1 : 0)] = {
      from: goesOn ? last.from : bar,
      to: bar + 1,
      width,
      needs: width,
      justify: true,
    };
  }
  return plans;
}

function byContents({ bars }: ResolvedScore, fillOf: (range: BarRange) => number): BarRange[] {
  const count = bars.length;
  // An upbeat stays with its bar, even if the two have to shrink.
  const mayStartAt = (bar: number): boolean => bar !== 1 || !bars[0]?.bar.partial;
  // best[to] is the cheapest way to lay out the bars before `to`, where loose systems cost most.
  const best = [{ cost: 0, from: 0 }];
  for (let to = 1; to <= count; to++) {
    for (let from = to - 1; from >= 0; from--) {
      if (!mayStartAt(from)) continue;
      const slack = 1 - fillOf({ from, to });
      if (slack < 0 && best[to]) break;
      const cost = (best[from]?.cost ?? 0) + Math.max(0, slack) ** 2 * (to === count ? 0.4 : 1);
      if (cost < (best[to]?.cost ?? Infinity)) best[to] = { cost, from };
    }
  }
  const ranges: BarRange[] = [];
  for (let to = count; to > 0; to = best[to]?.from ?? 0) ranges.push({ from: best[to]?.from ?? 0, to });
  return ranges.reverse();
}

function byNumber({ bars }: ResolvedScore, barsPerLine: number): BarRange[] {
  const starts = bars.flatMap(({ bar, number }, index) =>
    index === 0 || (!bar.partial && number > 1 && (number - 1) % barsPerLine === 0) ? [index] : [],
  );
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? bars.length }));
}
