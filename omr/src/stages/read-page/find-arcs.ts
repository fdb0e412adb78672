import type { Raster } from '../../image/raster';
import { type Staff, staffPositionAt } from '../find-staves/staff';
import { inkAt } from './ink';
import { type Figure, type Head, isLikely } from './reading';

/** In staff spaces: how far from the heads' centres a tie may begin, and how high it may rise from there. */
const INSETS = [0.2, 0.8, 1.4];
const OFFSETS = [0.1, 0.3, 0.5, 0.7, 0.9];
const RISES = [0.3, 0.45, 0.6, 0.75, 0.9, 1.1, 1.3];
/** Round and flat-topped. */
const SHAPES = [2, 3];
const SAMPLES = 24;

/** Looks in the ink for an arc from each head to the next one on its line or space. The network misses long ties. */
export function findArcs(figures: readonly Figure[], staves: readonly Staff[], ink: Raster): void {
  staves.forEach((staff, index) => {
    const heads = figures
      .filter((figure) => figure.staff === index && isLikely(figure))
      .flatMap((figure) => figure.heads);
    for (const head of heads) {
      const next = heads.find(({ x, position }) => position === head.position && x > head.x + 2 * staff.space);
      if (next && next.x - head.x < 40 * staff.space) head.hasArc = hasArc(head, next, staff, ink);
    }
  });
}

function hasArc(from: Head, to: Head, staff: Staff, ink: Raster): boolean {
  const { space } = staff;
  const follows = (inset: number, offset: number, rise: number, shape: number): boolean => {
    const [left, right] = [from.x + inset * space, to.x - Math.min(inset, 0.8) * space];
    if (right - left < 1.5 * space) return false;
    let [seen, missed] = [0, 0];
    for (let sample = 0; sample < SAMPLES; sample++) {
      const along = 0.1 + (0.8 * sample) / (SAMPLES - 1);
      const x = left + along * (right - left);
      const y = from.y + along * (to.y - from.y) + (offset + rise * (1 - Math.abs(2 * along - 1) ** shape)) * space;
      if (Math.max(inkAt(ink, x, y - 0.5), inkAt(ink, x, y + 0.5)) < 90 && ++missed > 1) return false;
      const position = staffPositionAt(staff, x, y);
      const isOnLine = Math.abs(position - Math.max(0, Math.min(8, 2 * Math.round(position / 2)))) < 0.4;
      if (!isOnLine) seen++;
    }
    return seen >= 0.4 * SAMPLES;
  };
  return [-1, 1].some((side) =>
    INSETS.some((inset) =>
      OFFSETS.some((offset) =>
        RISES.some((rise) => SHAPES.some((shape) => follows(inset, side * offset, side * rise, shape))),
      ),
    ),
  );
}
