import { sum } from './image/statistics';

export const mean = (values: readonly number[]): number => (values.length === 0 ? 0 : sum(values) / values.length);

/** The item with the lowest cost, the first of equals. An infinite cost rules an item out. */
export function cheapest<T>(items: Iterable<T>, cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const itemCost = cost(item);
    if (itemCost < lowest) [best, lowest] = [item, itemCost];
  }
  return best;
}

/**
 * Every choice in the decoder is weighed in this unit: minus the logarithm of its chance. The floor
 * stands for the print that is unlike anything in training, where the network is sure and wrong.
 */
export const surprise = (chance: number, floor = 1e-3): number => -Math.log(Math.max(floor, chance));

/** Splits items into runs, left to right, wherever two neighbours are more than `gap` apart. */
export function clusterByX<T extends { x: number }>(items: readonly T[], gap: number): T[][] {
  const clusters: T[][] = [];
  for (const item of items.toSorted((a, b) => a.x - b.x)) {
    const last = clusters.at(-1);
    if (last && item.x - last.at(-1)!.x <= gap) last.push(item);
    else clusters.push([item]);
  }
  return clusters;
}

/** The cheapest sequence of states (Viterbi). `cost` prices a state at a step, given the state before it. */
export function cheapestPath<S>(
  steps: number,
  states: readonly S[],
  cost: (step: number, state: S, previous: S | undefined) => number,
): S[] {
  interface Path {
    state: S;
    cost: number;
    before: Path | undefined;
  }
  let paths: (Path | undefined)[] = [undefined];
  for (let step = 0; step < steps; step++) {
    const earlier = paths;
    paths = states
      .map((state) =>
        cheapest(
          earlier.map((before) => ({ state, before, cost: (before?.cost ?? 0) + cost(step, state, before?.state) })),
          (path) => path.cost,
        ),
      )
      .filter((path) => path !== undefined);
  }
  const sequence: S[] = [];
  for (let path = cheapest(paths, (end) => end?.cost ?? 0); path; path = path.before) sequence.push(path.state);
  return sequence.reverse();
}
