import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestPath, clusterByX } from './numbers';

test('the cheapest path is the cheapest of all paths', () => {
  const states = [0, 1, 2];
  const table = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 48, maxLength: 48 });
  fc.assert(
    fc.property(table, (costs) => {
      const cost = (step, state, previous) => costs[12 * step + 4 * state + (previous ?? 3)];
      const sum = (path) => path.reduce((total, state, step) => total + cost(step, state, path[step - 1]), 0);
      const all = Array.from({ length: 81 }, (_, code) => [1, 3, 9, 27].map((unit) => Math.floor(code / unit) % 3));
      expect(sum(cheapestPath(4, states, cost))).toBe(Math.min(...all.map(sum)));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('clusters break only at wide gaps', () => {
  const clusters = clusterByX(
    [9, 1, 3, 5].map((x) => ({ x })),
    2,
  );
  expect(clusters.map((cluster) => cluster.map(({ x }) => x))).toEqual([[1, 3, 5], [9]]);
});
