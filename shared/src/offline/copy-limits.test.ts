import { expect, test } from 'vitest';
import { MOST_CHARACTERS, MOST_COPIES, surplusOf } from './copy-limits';

const copies = (count: number, characters: number) =>
  Array.from({ length: count }, (_, openedAtMs) => ({ openedAtMs, characters }));
const dropped = (all: ReturnType<typeof copies>): number[] => surplusOf(all).map(({ openedAtMs }) => openedAtMs);

test('past either limit, the copies opened longest ago go', () => {
  expect(dropped(copies(MOST_COPIES, 1))).toEqual([]);
  expect(dropped(copies(MOST_COPIES + 2, 1))).toEqual([1, 0]);
  expect(dropped(copies(5, MOST_CHARACTERS / 4))).toEqual([0]);
});

test('a sheet too large to keep does not take the others with it', () => {
  expect(dropped([...copies(3, 1), { openedAtMs: 9, characters: MOST_CHARACTERS + 1 }])).toEqual([9]);
});
