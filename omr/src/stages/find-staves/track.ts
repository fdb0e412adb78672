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
}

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
  return { staff: { left, right, space, lines, course }, sightings, strength };
}

/** Whether there is ink as dark as a faint staff line at this staff position, give or take a pixel. */
export function isInked(ink: Raster, { staff, strength }: Track, x: number, position: number): boolean {
  const y = staffYAt(staff, x, position);
  return Math.max(valueAt(ink, x, y - 1), valueAt(ink, x, y), valueAt(ink, x, y + 1)) > 0.3 * strength;
}

/** The share of the staff's length that has ink at a staff position. */
export function coverage(ink: Raster, track: Track, position: number): number {
  let [inked, total] = [0, 0];
  for (let x = track.staff.left; x < track.staff.right; x += 2, total++) {
    if (isInked(ink, track, x, position)) inked++;
  }
  return inked / total;
}
