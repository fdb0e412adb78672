import type { BarRange } from './abc/write-abc';
import type { Timeline, TimelineBar } from './timeline';

/**
 * Where a range of printed bars is played, as a range of `timeline.bars`. Repeats inside it are taken. Of a range
 * that is played more than once, it is the first time that has most of its bars, such as the one with the second ending.
 */
export function playedSpan({ bars }: Timeline, { from, to }: BarRange): BarRange | undefined {
  const isInside = (played: TimelineBar | undefined): boolean => !!played && played.bar >= from && played.bar < to;
  let best: { span: BarRange; size: number } | undefined;
  for (let start = 0; start < bars.length; start++) {
    if (!isInside(bars[start])) continue;
    const seen = new Set<number>();
    const span = { from: start, to: start };
    for (; isInside(bars[start]); start++) {
      const { bar } = bars[start] as TimelineBar;
      if (!seen.has(bar)) span.to = start + 1;
      seen.add(bar);
    }
    if (seen.size > (best?.size ?? 0)) best = { span, size: seen.size };
  }
  return best?.span;
}
