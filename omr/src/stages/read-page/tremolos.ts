import type { Raster } from '../../image/raster';
import { STEM_OFFSET } from './find-stems';
import { solidCover } from './ink';
import { type Figure, isLikely } from './reading';

/** In staff spaces. The strokes are sought over more than a sharp's width, and are thicker than a slur. */
const STROKE = { length: 1.3, thickness: 0.3 };
const SPAN_SPACES = { min: 2.2, max: 30 };
const SLOPES = [0, -0.12, 0.12, -0.25, 0.25, -0.4, 0.4, -0.55, 0.55];
/** The strokes may be something else, so they only count when the written values do not fit. */
const HALVED_COST = 1;

/** Two notes with strokes between them alternate, and each is written as long as both last. They get half each. */
export function shareTremolos(figures: readonly Figure[], space: number, ink: Raster): void {
  const real = figures.filter(isLikely);
  const paired = new Set<Figure>();
  for (const first of real.filter((figure) => figure.heads.length > 0)) {
    const later = real.filter(({ staff, x }) => staff === first.staff && x > first.x + SPAN_SPACES.min * space);
    const second = later.find((other) => other.x < later[0]!.x + space && areAlike(first, other));
    if (!second || paired.has(first) || !hasStrokes(first, second, space, ink)) continue;
    if (real.some((other) => other !== first && beamPasses(other, first, second, space))) continue;
    for (const figure of [first, second]) {
      const written = figure.values[0]!;
      figure.values = [...figure.values, { ...written, denominator: 2 * written.denominator, cost: HALVED_COST }].sort(
        (a, b) => a.cost - b.cost,
      );
      paired.add(figure);
    }
    if (first.beamedTo === second) first.beam = first.beamedTo = second.beamedFrom = undefined;
  }
}

function areAlike(first: Figure, second: Figure): boolean {
  const [a, b] = [first.values[0]!, second.values[0]!];
  return second.heads.length > 0 && a.denominator <= 4 && a.denominator === b.denominator && a.dots === b.dots;
}

/** Another voice's beams look just like the strokes. */
function beamPasses({ x, y, beamedTo }: Figure, first: Figure, second: Figure, space: number): boolean {
  const middle = (first.x + second.x) / 2;
  const isNear = Math.abs(y - (first.y + second.y) / 2) < 8 * space;
  return beamedTo !== undefined && isNear && x < middle + space && beamedTo.x > middle - space;
}

/** Whether two or more strokes lie midway between the notes, on the side of their stems. */
function hasStrokes(first: Figure, second: Figure, space: number, ink: Raster): boolean {
  if (second.x - first.x > SPAN_SPACES.max * space) return false;
  const stemX = ({ x, stem }: Figure): number => x + { up: 2, none: 1, down: 0 }[stem ?? 'none'] * STEM_OFFSET * space;
  const ys = [first, second].flatMap(({ heads, stem }) => {
    const [up, down] = { up: [4.5, 0], none: [2, 2], down: [0, 4.5] }[stem ?? 'none'] as [number, number];
    return heads.flatMap(({ y }) => [y - up * space, y + down * space]);
  });
  const [x, reach] = [(stemX(first) + stemX(second)) / 2, (STROKE.length * space) / 2];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return SLOPES.some((slope) => {
    let [run, strokes] = [0, 0];
    for (let y = top; y <= bottom; y++) {
      const isSolid =
        solidCover(ink, { x: x - reach, y: y - slope * reach }, { x: x + reach, y: y + slope * reach }) === 1;
      run = isSolid ? run + 1 : 0;
      // Strokes that have run together count again with every further stroke's height.
      if (run % Math.round(0.75 * space) === Math.ceil(STROKE.thickness * space)) strokes++;
    }
    return strokes >= 2;
  });
}
