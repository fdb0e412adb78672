import { nearestRidge } from '../../image/ridges';
import { mean, median, sum } from '../../image/statistics';
import { LINES } from './combs';
import type { Seed, Strip } from './strips';

/** A strip in which enough lines showed to place the staff. */
export interface Sighting {
  x: number;
  middle: number;
  space: number;
  strength: number;
  thickness: number;
  lineCount: number;
}

/** How far to carry on without a sighting: across a run of chords or a worn patch. */
const MAX_BLIND_SPACES = 12;
/** Shares of each error that go into the running height, slope and space. */
const GAIN = { middle: 0.6, slope: 0.12, space: 0.15, strength: 0.15 };

/** Follows the five lines together from a seed to both sides. Sightings run left to right. */
export function followStaff(strips: readonly Strip[], seed: Seed): Sighting[] {
  const leftwards = follow(strips, seed, seed.strip - 1, -1);
  return [...leftwards.toReversed(), ...follow(strips, seed, seed.strip, 1)];
}

function follow(strips: readonly Strip[], seed: Seed, first: number, direction: 1 | -1): Sighting[] {
  const sightings: Sighting[] = [];
  const state = { ...seed };
  let lastX = strips[seed.strip]!.x;
  for (let index = first; index >= 0 && index < strips.length; index += direction) {
    const strip = strips[index]!;
    const distance = strip.x - lastX;
    const blindSpaces = Math.abs(distance) / state.space;
    if (blindSpaces > MAX_BLIND_SPACES) break;
    const expected = state.middle + state.slope * distance;
    const sighting = sight(strip, { ...state, middle: expected }, Math.min(0.38, 0.2 + 0.03 * blindSpaces));
    if (!sighting) continue;
    const error = sighting.middle - expected;
    state.middle = expected + GAIN.middle * error;
    if (distance !== 0) state.slope += (Math.min(0.7, GAIN.slope * (1 + blindSpaces / 2)) * error) / distance;
    state.space += GAIN.space * (sighting.space - state.space);
    if (sighting.lineCount > 3) state.strength += GAIN.strength * (sighting.strength - state.strength);
    lastX = strip.x;
    sightings.push(sighting);
  }
  return sightings;
}

function sight({ x, ridges }: Strip, expected: Seed, toleranceSpaces: number): Sighting | undefined {
  const { middle, space } = expected;
  const near = LINES.flatMap((line) => {
    const ridge = nearestRidge(ridges, middle + line * space, toleranceSpaces * space);
    // A thicker ridge is a beam or a slur lying on the line.
    if (!ridge || ridge.thickness > 1.4 * expected.thickness + 1 || ridge.strength < 0.15 * expected.strength)
      return [];
    return [{ line, error: ridge.at - middle - line * space, strength: ridge.strength, thickness: ridge.thickness }];
  });
  if (near.length < 2) return undefined;
  const typical = median(near.map(({ error }) => error));
  const seen = near.filter(({ error }) => Math.abs(error - typical) < 0.14 * space);
  const error = mean(seen.map((line) => line.error));
  // Two strokes can line up by chance, so they may confirm the course but not change it.
  if (seen.length < 2 || (seen.length === 2 && Math.abs(error) > 0.08 * space)) return undefined;

  const centre = mean(seen.map(({ line }) => line));
  const widening =
    seen.length < 4
      ? 0
      : sum(seen.map((one) => (one.line - centre) * one.error)) / sum(seen.map(({ line }) => (line - centre) ** 2));
  return {
    x,
    middle: middle + error - widening * centre,
    space: space + widening,
    strength: median(seen.map(({ strength }) => strength)),
    thickness: median(seen.map(({ thickness }) => thickness)),
    lineCount: seen.length,
  };
}
