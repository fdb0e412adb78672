import type { Bar } from './model';

/** Whether the bracket of a numbered ending opens at this bar. */
export function startsEnding(bar: Bar, before: Bar | undefined): boolean {
  return hasEnding(bar) && !(before && underOneBracket(before, bar));
}

export function endsEnding(bar: Bar, after: Bar | undefined): boolean {
  return hasEnding(bar) && !(after && underOneBracket(bar, after));
}

export function hasEnding({ ending }: Bar): boolean {
  return ending !== undefined && ending.length > 0;
}

function underOneBracket(first: Bar, second: Bar): boolean {
  return !first.repeatEnd && !second.repeatStart && first.ending?.join() === second.ending?.join();
}
