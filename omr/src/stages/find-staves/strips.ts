import type { Raster } from '../../image/raster';
import { columnProfile, findRidges, type Ridge } from '../../image/ridges';
import { type Comb, findCombs } from './combs';

/** A narrow upright slice of the page, averaged across its width. */
export interface Strip {
  x: number;
  profile: Float32Array;
  ridges: Ridge[];
}

/** A place to start following a staff from. */
export interface Seed extends Comb {
  strip: number;
  slope: number;
}

/** Narrow enough to fit between close notes, and for a sloping line to stay sharp. */
const STRIP_SPACES = 0.65;
const MIN_LINE_INK = 10;
/** Ossia staves are about 0.6 of the usual size; a piano under many cue staves, 1.5. */
const SIZE_RANGE = [0.52, 1.8] as const;

export function cutStrips(ink: Raster, spacePx: number): Strip[] {
  const width = Math.round(STRIP_SPACES * spacePx);
  return Array.from({ length: Math.floor(ink.width / width) }, (_, index) => {
    const profile = columnProfile(ink, index * width, width);
    return { x: (index + 0.5) * width, profile, ridges: findRidges(profile, Math.round(0.45 * spacePx), MIN_LINE_INK) };
  });
}

/** Combs that repeat in neighbouring strips, the longest runs first. */
export function findSeeds(strips: readonly Strip[], spacePx: number): Seed[] {
  const runs: (Comb & { strip: number })[][] = [];
  let open: typeof runs = [];
  for (const [strip, { profile, ridges }] of strips.entries()) {
    open = open.filter((run) => strip - run.at(-1)!.strip <= 3);
    for (const comb of findCombs(profile, ridges, SIZE_RANGE[0] * spacePx, SIZE_RANGE[1] * spacePx)) {
      let run = open.find((other) => other.at(-1)!.strip < strip && continues(other.at(-1)!, comb));
      if (!run) {
        run = [];
        runs.push(run);
        open.push(run);
      }
      run.push({ ...comb, strip });
    }
  }
  return runs
    .filter((run) => run.length > 1)
    .toSorted((a, b) => b.length - a.length)
    .map((run) => {
      const centre = run.length >> 1;
      const [from, to] = [run[Math.max(0, centre - 4)]!, run[Math.min(run.length - 1, centre + 4)]!];
      return { ...run[centre]!, slope: (to.middle - from.middle) / (strips[to.strip]!.x - strips[from.strip]!.x) };
    });
}

function continues(a: Comb, b: Comb): boolean {
  return Math.abs(a.middle - b.middle) < 0.3 * a.space && Math.abs(a.space - b.space) < 0.07 * a.space;
}
