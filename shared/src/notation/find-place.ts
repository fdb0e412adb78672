import { type BarRange, playedBarAt, playedSpan, type Timeline } from '../score';

/** Which of the times that a printed bar is played a reader means, as an index into `timeline.bars`. */
export function findPlayedBar(timeline: Timeline, bar: number, now: number, loop?: BarRange): number | undefined {
  const { bars } = timeline;
  const span = loop && playedSpan(timeline, loop);
  const all = bars.flatMap((played, index) => (played.bar === bar ? [index] : []));
  const looped = all.filter((index) => span && index >= span.from && index < span.to);
  const passes = looped.length > 0 ? looped : all;
  const hasGoneBack = (from: number, to: number): boolean =>
    bars.slice(from, to).some((played, i) => played.bar >= (bars[from + i + 1]?.bar ?? 0));
  const samePass = passes.find((index) => !hasGoneBack(Math.min(index, now), Math.max(index, now)));
  return samePass ?? passes.sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0];
}

/** A position in one timeline, as the same place in the same bar of another. */
export function samePlace(before: Timeline, after: Timeline, seconds: number): number {
  const index = playedBarAt(before, seconds);
  const old = before.bars[index];
  const now = old && (after.bars[findPlayedBar(after, old.bar, index) ?? -1] ?? after.bars.at(-1));
  if (!old || !now) return 0;
  return now.startSeconds + (now.durationSeconds * (seconds - old.startSeconds)) / old.durationSeconds;
}
