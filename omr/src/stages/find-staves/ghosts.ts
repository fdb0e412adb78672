import { type Raster, valueAt } from '../../image/raster';
import { mean, median } from '../../image/statistics';
import { staffYAt } from './staff';
import { clearSightings, coverage, type Extent, type Track } from './track';

/** Staves this much fainter than the page's best show through from the back of the sheet. */
const MIN_RELATIVE_STRENGTH = 0.25;
/** In spaces. Lines this thick are either out of focus or not print at all. */
const COARSE = 0.33;
/** Of the lines' strength. A track that wanders across a texture is no darker on its lines than between them. */
const MIN_LINE_CONTRAST = 0.25;

/** Drops the sets of five lines that are not staves of this page: wood grain, cloth, a book's edge, the next page. */
export function dropGhosts(ink: Raster, tracks: readonly Track[]): Track[] {
  const merit = (track: Track): number => (track.strength * Math.sqrt(clearSightings(track))) / track.thickness;
  const best = tracks.toSorted((a, b) => merit(b) - merit(a))[0]!;
  return tracks.filter(
    (track) => track.strength > MIN_RELATIVE_STRENGTH * best.strength && !isStripes(ink, track, best),
  );
}

/** Whether a length of staff holds something darker than its lines, such as a clef or note head, or a bar line. */
export function hasSymbols(ink: Raster, { staff }: Track, { left, right }: Extent = staff): boolean {
  const xs = Array.from({ length: Math.ceil(right - left) }, (_, i) => left + i + 0.5);
  const at = (x: number, position: number): number => valueAt(ink, x, staffYAt(staff, x, position));
  const lines = median(xs.map((x) => Math.max(at(x, 2), at(x, 4), at(x, 6))));
  const marked = xs.filter((x) => {
    const spaces = [1, 3, 5, 7].map((position) => at(x, position));
    return Math.max(...spaces) > Math.min(200, 1.5 * lines) || Math.min(...spaces) > 0.75 * lines;
  });
  return marked.length > 0.3 * staff.space;
}

function isStripes(ink: Raster, track: Track, best: Track): boolean {
  if (lineContrast(ink, track) < MIN_LINE_CONTRAST * track.strength) return true;
  if (track.thickness < COARSE || track.thickness <= best.thickness) return false;
  // In print, the larger of two staves has the thinner lines for its size.
  if (track.staff.space > 1.25 * best.staff.space) return true;
  const carriesOn = Math.max(coverage(ink, track, -2), coverage(ink, track, 10)) > 0.4;
  return carriesOn && track.thickness > 1.5 * best.thickness;
}

function lineContrast(ink: Raster, { staff }: Track): number {
  const contrasts: number[] = [];
  for (let x = staff.left; x < staff.right; x += 5) {
    const at = (position: number): number => valueAt(ink, x, staffYAt(staff, x, position));
    for (const line of [0, 2, 4, 6, 8]) contrasts.push(at(line) - (at(line - 1) + at(line + 1)) / 2);
  }
  return mean(contrasts);
}
