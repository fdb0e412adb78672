import { playedBarAt, type Timeline, timeAt } from '../score';
import type { BarLayout } from './system-layout';

/** A moment of the performance as a place in the score: a bar's index, and whole notes into that bar. */
export function placeAt(timeline: Timeline, seconds: number): { bar: number; time: number } {
  const played = timeline.bars[playedBarAt(timeline, seconds)];
  if (!played) return { bar: 0, time: 0 };
  return { bar: played.bar, time: timeAt(played.pace, Math.max(0, seconds - played.startSeconds)) };
}

/** The cursor glides from one note to the next, and is on each just as it sounds. */
export function cursorX({ columns, right }: Pick<BarLayout, 'columns' | 'right'>, time: number): number {
  const next = columns.findIndex((column) => column.time > time);
  const [before, after] = [columns[next - 1], columns[next]];
  if (!before || !after) return after?.x ?? right;
  return before.x + ((after.x - before.x) * (time - before.time)) / (after.time - before.time);
}
