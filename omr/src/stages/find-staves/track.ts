import { type Raster, valueAt } from '../../image/raster';
import { mean, median, smoothAt } from '../../image/statistics';
import type { Sighting } from './follow';
import { type Staff, staffYAt } from './staff';

/** A staff with the evidence for it. */
export interface Track {
  staff: Staff;
  sightings: Sighting[];
  /** How dark its lines are. */
  strength: number;
  /** How thick its lines are, in spaces. */
  thickness: number;
}

export interface Extent {
  left: number;
  right: number;
}

export const LINE_POSITIONS = [0, 2, 4, 6, 8];

/** Radii in spaces: a page can bend within a few notes, but its scale changes slowly. */
const SMOOTHING = { middle: 3, space: 12 };

export function createTrack(sightings: Sighting[], left: number, right: number): Track {
  const xs = sightings.map(({ x }) => x);
  const middles = sightings.map(({ middle }) => middle);
  const spaces = sightings.map(({ space }) => space);
  const typicalSpace = median(spaces);
  const steps = Math.max(1, Math.round((right - left) / typicalSpace));
  const course = Array.from({ length: steps + 1 }, (_, step) => {
    const x = left + ((right - left) * step) / steps;
    return {
      middle: smoothAt(xs, middles, x, SMOOTHING.middle * typicalSpace),
      space: smoothAt(xs, spaces, x, SMOOTHING.space * typicalSpace),
    };
  });
  const middle = mean(course.map((sample) => sample.middle));
  const space = mean(course.map((sample) => sample.space));
  const lines: Staff['lines'] = [middle - 2 * space, middle - space, middle, middle + space, middle + 2 * space];
  const strength = median(sightings.map((sighting) => sighting.strength));
  const thickness = median(sightings.map((sighting) => sighting.thickness)) / space;
  return { staff: { left, right, space, lines, course }, sightings, strength, thickness };
}

/** Whether there is ink as dark as a faint staff line at this staff position, give or take a pixel. */
export function isInked(ink: Raster, { staff, strength }: Track, x: number, position: number): boolean {
  const y = staffYAt(staff, x, position);
  return Math.max(valueAt(ink, x, y - 1), valueAt(ink, x, y), valueAt(ink, x, y + 1)) > 0.3 * strength;
}

/** The share of a length of staff that has ink at a staff position. */
export function coverage(ink: Raster, track: Track, position: number, { left, right }: Extent = track.staff): number {
  let [inked, total] = [0, 0];
  for (let x = left; x < right; x += 3, total++) {
    if (isInked(ink, track, x, position)) inked++;
  }
  return inked / total;
}

/**
 * Five lines and no more: a sixth means tablature, ruled paper or a striped table. `least` is the coverage that each
 * line needs, and `sixth` the share of theirs that a line beside them may have.
 */
export function hasFiveLines(
  ink: Raster,
  track: Track,
  extent: Extent,
  limits: { least: number; sixth: number },
): boolean {
  const lines = LINE_POSITIONS.map((position) => coverage(ink, track, position, extent));
  const sixth = Math.max(coverage(ink, track, -2, extent), coverage(ink, track, 10, extent));
  return Math.min(...lines) >= limits.least && sixth < limits.sixth * mean(lines);
}

export function clearSightings({ sightings }: Track): number {
  return sightings.filter(({ lineCount }) => lineCount >= 4).length;
}
