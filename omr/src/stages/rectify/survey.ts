import { type Point, type Raster, valueAt } from '../../image/raster';
import { halve } from '../../image/resize';
import { columnProfile, findRidges, nearestRidge, rowProfile } from '../../image/ridges';
import { median, sum } from '../../image/statistics';
import { type Comb, findCombs, LINES } from '../find-staves/combs';

/** A guess at how the music lies in the picture. */
export interface Layout {
  /** The staves run up and down. */
  sideways: boolean;
  lightOnDark: boolean;
  spacePx: number;
  /** Radians, clockwise, once a sideways picture has been given a clockwise quarter turn. */
  angle: number;
  /** Points on staves, in the picture as loaded. */
  points: Point[];
  /** The summed contrast of the lines at those points, so that print outweighs the grain of a table. */
  evidence: number;
}

interface Probe extends Pick<Layout, 'sideways' | 'lightOnDark'> {
  image: Raster;
  /** Pixels of the loaded picture to one of `image`. */
  scale: number;
}

interface Hit {
  point: Point;
  spacePx: number;
  angle: number;
  strength: number;
}

const CUTS = 72;
const CUT_WIDTH_PX = 3;
/** Each level of the pyramid looks for one octave of staff sizes; the first also for anything smaller. */
const OCTAVE_PX = [9, 18] as const;
const SMALLEST_SPACE_PX = 3;
const MIN_HITS = 4;
/** With this many hits on dark lines there is no need to look for light ones. */
const CERTAIN_HITS = 80;
const SLOPES = Array.from({ length: 45 }, (_, i) => Math.tan(((i - 22) * 2 * Math.PI) / 180));

/** Cuts across the picture both ways, at every size, looking for five even lines. The likeliest layout comes first. */
export function survey(loaded: Raster): Layout[] {
  const pyramid = [loaded];
  while (Math.min(pyramid.at(-1)!.width, pyramid.at(-1)!.height) > 160) pyramid.push(halve(pyramid.at(-1)!));
  const layouts: Layout[] = [];
  for (const lightOnDark of [false, true]) {
    if (layouts.some(({ points }) => points.length >= CERTAIN_HITS)) break;
    for (const sideways of [false, true]) {
      const hits = pyramid.flatMap((image, level) => findHits({ image, scale: 2 ** level, sideways, lightOnDark }));
      const alike = commonestSize(hits);
      if (alike.length < MIN_HITS) continue;
      const [spacePx, angle] = [median(alike.map((hit) => hit.spacePx)), median(alike.map((hit) => hit.angle))];
      const [points, evidence] = [alike.map((hit) => hit.point), sum(alike.map((hit) => hit.strength))];
      layouts.push({ sideways, lightOnDark, spacePx, angle, points, evidence });
    }
  }
  return layouts.toSorted((a, b) => b.evidence - a.evidence);
}

function findHits(probe: Probe): Hit[] {
  const { image, scale, sideways, lightOnDark } = probe;
  const breadth = (sideways ? image.height : image.width) - CUT_WIDTH_PX;
  const hits: Hit[] = [];
  for (let cut = 0; cut < CUTS && breadth > 0; cut++) {
    const start = Math.floor(((cut + 0.5) * breadth) / CUTS);
    const profile = (sideways ? rowProfile : columnProfile)(image, start, CUT_WIDTH_PX);
    if (!lightOnDark) for (let i = 0; i < profile.length; i++) profile[i] = 255 - profile[i]!;
    const ridges = findRidges(profile, 4, 6);
    for (const comb of findCombs(profile, ridges, scale === 1 ? SMALLEST_SPACE_PX : OCTAVE_PX[0], OCTAVE_PX[1])) {
      const { middle, space, strength, thickness } = comb;
      const beyond = [-3, 3].map((line) => nearestRidge(ridges, middle + line * space, 0.2 * space)?.strength ?? 0);
      // A longer series is a texture; lines thicker than their gaps are the paper of the opposite polarity.
      if (Math.max(...beyond) > 0.5 * strength || thickness > 0.58 * space) continue;
      if (middle < 3 * space || middle + 3 * space > profile.length) continue;
      const along = start + CUT_WIDTH_PX / 2;
      const slope = slopeOfLines(probe, along, comb);
      if (slope === undefined) continue;
      const angle = Math.atan(slope);
      const point = sideways ? { x: middle * scale, y: along * scale } : { x: along * scale, y: middle * scale };
      hits.push({ point, strength, spacePx: space * scale * Math.cos(angle), angle: sideways ? -angle : angle });
    }
  }
  return hits;
}

/** The direction in which the comb's lines carry on. The stems of letters, which also come in fives, do not. */
function slopeOfLines({ image, sideways, lightOnDark }: Probe, along: number, comb: Comb): number | undefined {
  const { middle, space, strength } = comb;
  const sign = lightOnDark ? 1 : -1;
  const read = (u: number, v: number): number => (sideways ? valueAt(image, v, u) : valueAt(image, u, v));
  let best = { slope: 0, score: 0 };
  for (const slope of SLOPES) {
    let score = 0;
    for (const offset of [-2.6, -1.7, -0.7, 0.7, 1.7, 2.6]) {
      const u = along + offset * space;
      for (const line of LINES) {
        const v = middle + (line + slope * offset) * space;
        const contrast = sign * (read(u, v) - (read(u, v - space / 2) + read(u, v + space / 2)) / 2);
        score += Math.max(-1, Math.min(1, contrast / strength)) / 30;
      }
    }
    if (score > best.score) best = { slope, score };
  }
  return best.score > 0.55 ? best.slope : undefined;
}

function commonestSize(hits: readonly Hit[]): Hit[] {
  const sorted = hits.toSorted((a, b) => a.spacePx - b.spacePx);
  let best = { from: 0, to: 0, evidence: 0 };
  for (let from = 0, to = 0, evidence = 0; from < sorted.length; evidence -= sorted[from++]!.strength) {
    while (to < sorted.length && sorted[to]!.spacePx < 1.2 * sorted[from]!.spacePx) evidence += sorted[to++]!.strength;
    if (evidence > best.evidence) best = { from, to, evidence };
  }
  return sorted.slice(best.from, best.to);
}
