import { clamp, mean, median } from '../../image/statistics';
import type { PointMap } from '../../image/warp';
import type { Staff } from '../find-staves/staff';
import type { Upright } from './uprights';

/** A change of coordinates after which stems and bar lines are vertical. */
export interface Perspective {
  toUpright: PointMap;
  fromUpright: PointMap;
}

/** Lean at the centre, and its change for each `UNIT_PX` to the right and down. */
type Terms = [lean: number, across: number, down: number];

const UNIT_PX = 1000;
/** Outliers are judged ever more strictly as the fit settles. */
const LEAN_TOLERANCES = [0.15, 0.08, 0.05, 0.03, 0.02, 0.02];
/** How many two-space strokes the assumption "merely rotated" counts for in each term. */
const PRIOR_WEIGHTS: Terms = [0.5, 0.1, 0.5];

/**
 * The uprights of a page that is flat, or bent like an open book, meet in one vanishing point, so their lean changes
 * evenly from left to right. The far end of the page is narrower by some factor and shorter by its square.
 */
export function fitPerspective(staves: readonly Staff[], uprights: readonly Upright[], heightPx: number): Perspective {
  const cx = mean(staves.map(({ left, right }) => (left + right) / 2));
  const cy = mean(staves.map(({ lines }) => lines[2]));
  const slope = median(
    staves.map(({ course, left, right }) => (course.at(-1)!.middle - course[0]!.middle) / (right - left)),
  );
  // The vanishing point has to stay well outside the picture.
  const maxAcross = (0.6 * UNIT_PX) / Math.max(cy, heightPx - cy);

  let [lean, across, down]: Terms = [uprights.length > 8 ? median(uprights.map((one) => one.lean)) : -slope, 0, 0];
  const widthAt = (dy: number): number => 1 + (across * dy) / UNIT_PX;
  const shiftAt = (dy: number): number => lean * dy + (down * dy * dy) / (2 * UNIT_PX);
  const toUpright: PointMap = (x, y) => ({
    x: cx + (x - cx - shiftAt(y - cy)) / widthAt(y - cy),
    y: cy + (y - cy) / widthAt(y - cy),
  });
  const fromUpright: PointMap = (u, v) => {
    const dy = (v - cy) / Math.max(0.2, 1 - (across * (v - cy)) / UNIT_PX);
    return { x: cx + (u - cx) * widthAt(dy) + shiftAt(dy), y: cy + dy };
  };

  for (const tolerance of LEAN_TOLERANCES) {
    const observations = uprights.map((one) => {
      const terms: Terms = [1, (toUpright(one.x, one.y).x - cx) / UNIT_PX, (one.y - cy) / UNIT_PX];
      const error = (one.lean - lean - across * terms[1] - down * terms[2]) / tolerance;
      return { terms, value: one.lean, weight: (one.length / (2 * staves[0]!.space)) ** 2 / (1 + error * error) ** 2 };
    });
    [lean, across, down] = leastSquares(observations, [-slope, 0, 0]);
    across = clamp(across, -maxAcross, maxAcross);
  }
  return { toUpright, fromUpright };
}

/** Gauss-Jordan on the normal equations. The prior makes them positive definite, so no pivoting is needed. */
function leastSquares(observations: readonly { terms: Terms; value: number; weight: number }[], prior: Terms): Terms {
  const rows = PRIOR_WEIGHTS.map((weight, i) => [...prior.map((_, j) => (i === j ? weight : 0)), weight * prior[i]!]);
  for (const { terms, value, weight } of observations) {
    for (const [i, row] of rows.entries()) {
      for (let j = 0; j < 4; j++) row[j]! += weight * terms[i]! * (terms[j] ?? value);
    }
  }
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i]! / pivot[i]!;
      for (let j = 0; j < 4; j++) row[j]! -= factor * pivot[j]!;
    }
  }
  const solved = (i: number): number => rows[i]![3]! / rows[i]![i]!;
  return [solved(0), solved(1), solved(2)];
}
