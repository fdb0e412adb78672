import { type Player, usePosition } from '@stavelight/shared/notation';
import { type BarRange, playedBarAt, type Score } from '@stavelight/shared/score';
import { useCallback } from 'react';

/** Each bar's number as a musician counts: an opening upbeat is 0, and the halves of a split bar share one. */
export function barNumbers({ bars }: Score): number[] {
  let number = 0;
  return bars.map(({ partial }) => (partial ? number : ++number));
}

/** The first and last number of a range of bar indexes. */
export function numbersOf(score: Score, { from, to }: BarRange): { first: number; last: number } {
  const numbers = barNumbers(score);
  return { first: numbers[from] ?? 0, last: numbers[to - 1] ?? 0 };
}

/** The index of the printed bar that the player is in. */
export function useCurrentBar(player: Player): number {
  const derive = useCallback(
    (seconds: number) => player.timeline.bars[playedBarAt(player.timeline, seconds)]?.bar ?? 0,
    [player],
  );
  return usePosition(player, derive);
}
