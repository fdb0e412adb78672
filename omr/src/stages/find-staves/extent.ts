import { type Raster, valueAt } from '../../image/raster';
import { staffYAt } from './staff';
import { isInked, type Track } from './track';

export interface Extent {
  left: number;
  right: number;
}

const LINE_POSITIONS = [0, 2, 4, 6, 8];
const SPACE_POSITIONS = [1, 3, 5, 7];
/** In spaces. Lettering beside a staff never inks most of its lines for this long. */
const MIN_STRETCH = 1.6;
/** In spaces. A wider gap after a bar line parts two staves; any other gap is wear. */
const MIN_PARTING = 1.2;

/** Where the staff that passes through `x` begins and ends, to the pixel. */
export function findExtent(ink: Raster, track: Track, x: number): Extent | undefined {
  const { space } = track.staff;
  const staves: Extent[] = [];
  for (const stretch of findStretches(ink, track)) {
    const last = staves.at(-1);
    const parted = last && stretch.left - last.right > MIN_PARTING * space && hasBarLineAt(ink, track, last.right);
    if (last && !parted) last.right = stretch.right;
    else staves.push(stretch);
  }
  return staves.find(({ left, right }) => x > left - space && x < right + space);
}

/** Whether a stroke crosses all four spaces just left of `right`. */
export function hasBarLineAt(ink: Raster, { staff }: Track, right: number): boolean {
  const crosses = (x: number, position: number): boolean =>
    [-2, -1, 0, 1, 2].some((dx) => valueAt(ink, x + dx, staffYAt(staff, x, position)) > 60);
  for (let x = right - 0.7 * staff.space; x < right + 2; x++) {
    if (SPACE_POSITIONS.every((position) => crosses(x, position))) return true;
  }
  return false;
}

/** The runs of columns in which most of the five lines have ink. */
function findStretches(ink: Raster, track: Track): Extent[] {
  const { left, right, space } = track.staff;
  const stretches: Extent[] = [];
  for (let x = Math.max(0, Math.floor(left)); x < Math.min(ink.width, right); x++) {
    if (LINE_POSITIONS.filter((position) => isInked(ink, track, x + 0.5, position)).length < 3) continue;
    const last = stretches.at(-1);
    if (last && x - last.right <= 1) last.right = x + 1;
    else stretches.push({ left: x, right: x + 1 });
  }
  return stretches.filter((stretch) => stretch.right - stretch.left >= MIN_STRETCH * space);
}
