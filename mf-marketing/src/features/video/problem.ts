import type { BoxName } from './settings';

/** Something wrong in a text box. `key` is under `video.problems` in the messages. */
export interface Problem {
  box: BoxName;
  key: string;
  values?: Record<string, string | number>;
  /** Characters into the box's text, where one place is to blame. */
  offset?: number;
  /** Counted from 1. */
  question?: number;
}

export type Reading<Value> = { ok: true; value: Value } | { ok: false; problems: Problem[] };

export function refuse(...problems: Problem[]): Reading<never> {
  return { ok: false, problems };
}

/** All the values, or all the problems. */
export function gather<Value>(readings: Reading<Value>[]): Reading<Value[]> {
  const problems = readings.flatMap((reading) => (reading.ok ? [] : reading.problems));
  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, value: readings.flatMap((reading) => (reading.ok ? [reading.value] : [])) };
}

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

export function placeOf(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function offsetOf(text: string, { line, column }: Place): number {
  const before = text.split('\n').slice(0, line - 1);
  return Math.min(
    text.length,
    before.reduce((total, { length }) => total + length + 1, column - 1),
  );
}
