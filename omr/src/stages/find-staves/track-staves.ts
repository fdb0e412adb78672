import type { Raster } from '../../image/raster';
import { sum } from '../../image/statistics';
import { findExtent, hasBarLineAt } from './extent';
import { followStaff } from './follow';
import { dropGhosts, hasSymbols } from './ghosts';
import { type Staff, staffYAt } from './staff';
import { cutStrips, findSeeds, type Seed, type Strip } from './strips';
import { clearSightings, coverage, createTrack, hasFiveLines, type Track } from './track';

/** A clef and one note. Anything shorter is a stack of ledger lines. */
const MIN_LENGTH_SPACES = 7;
/** The widest patch of glare or wear that a staff is joined across. */
const MAX_WORN_SPACES = 40;

export interface FoundStaves {
  staves: Staff[];
  /** Whether six-line staves stand among them. */
  hasTablature: boolean;
}

/** Every five-line staff on a page whose lines run roughly left to right, in no particular order. */
export function trackStaves(ink: Raster, spacePx: number): FoundStaves {
  const strips = cutStrips(ink, spacePx);
  let tracks: Track[] = [];
  const rejected: Track[] = [];
  for (const seed of findSeeds(strips, spacePx)) {
    const { x } = strips[seed.strip]!;
    const holdsSeed = (reachSpaces: number) => (track: Track) => passesNear(track.staff, x, seed.middle, reachSpaces);
    if (tracks.some(holdsSeed(4.2)) || rejected.some(holdsSeed(0.5))) continue;
    const track = trackFiveLines(ink, strips, seed);
    if (track && isStaff(ink, track)) tracks = addTrack(ink, tracks, track);
    else if (track) rejected.push(track);
  }
  const staves = dropGhosts(ink, tracks).map(({ staff }) => staff);
  return { staves, hasTablature: rejected.some((track) => isTablature(ink, track, staves)) };
}

/** Exactly six lines, as wide as the music and clear of it. */
function isTablature(ink: Raster, track: Track, staves: readonly Staff[]): boolean {
  const { left, right, space } = track.staff;
  const lineCount = [-4, -2, 0, 2, 4, 6, 8, 10, 12].filter((position) => coverage(ink, track, position) > 0.75).length;
  const isAligned = staves.some((staff) => Math.abs(staff.left - left) + Math.abs(staff.right - right) < 10 * space);
  return lineCount === 6 && isAligned && !staves.some((staff) => collide(staff, track.staff));
}

/** A seed may have taken ledger lines or a bracket for staff lines. Over the whole length, the real five stand out. */
function trackFiveLines(ink: Raster, strips: readonly Strip[], seed: Seed): Track | undefined {
  const track = trackFrom(ink, strips, seed);
  if (!track) return undefined;
  const covered = Array.from({ length: 11 }, (_, line) => coverage(ink, track, 14 - 2 * line));
  const scores = Array.from({ length: 7 }, (_, first) => sum(covered.slice(first, first + 5)));
  const shift = scores.indexOf(Math.max(...scores)) - 3;
  if (scores[shift + 3]! < scores[3]! + 0.02) return track;
  return trackFrom(ink, strips, { ...seed, middle: seed.middle + shift * seed.space });
}

function trackFrom(ink: Raster, strips: readonly Strip[], seed: Seed): Track | undefined {
  const sightings = followStaff(strips, seed);
  if (sightings.length < 4) return undefined;
  // A clef or a last chord can hide the lines for a few spaces.
  const margin = 5 * seed.space;
  const rough = createTrack(sightings, sightings[0]!.x - margin, sightings.at(-1)!.x + margin);
  const extent = findExtent(ink, rough, strips[seed.strip]!.x);
  if (!extent) return undefined;
  const inside = sightings.filter(({ x }) => x > extent.left && x < extent.right);
  return inside.length < 4 ? undefined : createTrack(inside, extent.left, extent.right);
}

function isStaff(ink: Raster, track: Track): boolean {
  const { left, right, space } = track.staff;
  const lengthSpaces = (right - left) / space;
  if (lengthSpaces < MIN_LENGTH_SPACES || clearSightings(track) < 4) return false;
  // A staff may be badly worn, or short, or hidden under notes, but not two of these and still be told from chance.
  const isDoubtful = lengthSpaces < 20 || clearSightings(track) < 0.15 * lengthSpaces;
  return (
    hasFiveLines(ink, track, track.staff, { least: isDoubtful ? 0.8 : 0.45, sixth: 0.95 }) && hasSymbols(ink, track)
  );
}

/** Joins the track to other pieces of the same staff. Of two that collide, the better supported stays. */
function addTrack(ink: Raster, tracks: Track[], track: Track): Track[] {
  const piece = tracks.find((other) => isSameStaff(ink, other, track));
  if (piece) {
    const fresh = track.sightings.filter(({ x }) => x < piece.staff.left || x > piece.staff.right);
    const joined = createTrack(
      [...piece.sightings, ...fresh].toSorted((a, b) => a.x - b.x),
      Math.min(piece.staff.left, track.staff.left),
      Math.max(piece.staff.right, track.staff.right),
    );
    return addTrack(ink, tracks.toSpliced(tracks.indexOf(piece), 1), joined);
  }
  const rivals = tracks.filter((other) => collide(other.staff, track.staff));
  if (rivals.some((rival) => clearSightings(rival) >= clearSightings(track))) return tracks;
  return [...tracks.filter((other) => !rivals.includes(other)), track];
}

function isSameStaff(ink: Raster, one: Track, other: Track): boolean {
  const [first, second] = one.staff.left < other.staff.left ? [one, other] : [other, one];
  const [a, b] = [first.staff, second.staff];
  const gap = b.left - a.right;
  if (gap > MAX_WORN_SPACES * a.space || Math.abs(a.space - b.space) > 0.1 * a.space) return false;
  if (gap <= 0) return [b.left, Math.min(a.right, b.right)].every((x) => passesNear(a, x, staffYAt(b, x, 4), 0.5));
  const reach = 6 * a.space;
  const riseA = staffYAt(a, a.right, 4) - staffYAt(a, a.right - reach, 4);
  const riseB = staffYAt(b, b.left + reach, 4) - staffYAt(b, b.left, 4);
  const expected = staffYAt(a, a.right, 4) + (gap * (riseA + riseB)) / (2 * reach);
  return Math.abs(expected - staffYAt(b, b.left, 4)) < 0.7 * a.space && !hasBarLineAt(ink, first, a.right);
}

export function collide(a: Staff, b: Staff): boolean {
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  if (right - left < a.space) return false;
  const reachSpaces = 2.2 * (1 + b.space / a.space);
  return [left, (left + right) / 2, right].some((x) => passesNear(a, x, staffYAt(b, x, 4), reachSpaces));
}

function passesNear(staff: Staff, x: number, y: number, reachSpaces: number): boolean {
  return x >= staff.left && x <= staff.right && Math.abs(staffYAt(staff, x, 4) - y) < reachSpaces * staff.space;
}
