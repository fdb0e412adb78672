import { type Raster, valueAt } from '../../image/raster';
import { hasSymbols } from './ghosts';
import { staffYAt } from './staff';
import { type Extent, hasFiveLines, isInked, LINE_POSITIONS, type Track } from './track';

const SPACE_POSITIONS = [1, 3, 5, 7];
/** In spaces. Lettering beside a staff never inks most of its lines for this long. */
const MIN_STRETCH = 1.6;
/** In spaces. A wider gap parts two staves if a bar line stands before it; otherwise it may be wear. */
const MIN_PARTING = 1.2;

/** Where the staff that passes through `x` begins and ends, to the pixel. */
export function findExtent(ink: Raster, track: Track, x: number): Extent | undefined {
  const { space } = track.staff;
  const pieces: Extent[] = [];
  for (const stretch of findStretches(ink, track)) {
    const last = pieces.at(-1);
    if (last && stretch.left - last.right < MIN_PARTING * space) last.right = stretch.right;
    else pieces.push(stretch);
  }
  const own = pieces.findIndex(({ left, right }) => x > left - space && x < right + space);
  if (own < 0) return undefined;

  const isLined = (piece: Extent | undefined): boolean =>
    piece !== undefined && hasFiveLines(ink, track, piece, { least: 0.5, sixth: 0.5 }) && hasSymbols(ink, track, piece);
  if (!isLined(pieces[own])) return pieces[own];
  let [first, last] = [own, own];
  while (isLined(pieces[first - 1]) && !hasBarLineAt(ink, track, pieces[first - 1]!.right)) first--;
  while (isLined(pieces[last + 1]) && !hasBarLineAt(ink, track, pieces[last]!.right)) last++;
  return { left: pieces[first]!.left, right: pieces[last]!.right };
}

/** Whether a stroke crosses all four spaces just left of `right`. */
export function hasBarLineAt(ink: Raster, { staff }: Pick<Track, 'staff'>, right: number): boolean {
  const crosses = (x: number, position: number): boolean =>
    [-2, -1, 0, 1, 2].some((dx) => valueAt(ink, x + dx, staffYAt(staff, x, position)) > 60);
  for (let x = right - 0.7 * staff.space; x < right + 2; x++) {
    if (SPACE_POSITIONS.every((position) => crosses(x, position))) return true;
  }
  return false;
}

/** The runs of columns in which most of the five lines have ink. Inside a run, worn lines may drop to two. */
function findStretches(ink: Raster, track: Track): Extent[] {
  const { left, right, space } = track.staff;
  const runs: (Extent & { full: number })[] = [];
  let lastLined = -Infinity;
  let open = false;
  for (let x = Math.max(0, Math.floor(left)); x < Math.min(ink.width, right); x++) {
    let lines = 0;
    for (const position of LINE_POSITIONS) if (isInked(ink, track, x + 0.5, position)) lines++;
    if (x - lastLined > 2) open = false;
    if (lines >= 2) lastLined = x;
    if (lines < 3) continue;
    if (!open) runs.push({ left: x, right: x, full: 0 });
    open = true;
    const run = runs.at(-1)!;
    run.right = x + 1;
    run.full++;
  }
  return runs.filter((run) => run.full >= Math.max(MIN_STRETCH * space, 0.6 * (run.right - run.left)));
}
