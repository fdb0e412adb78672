import { type Raster, valueAt } from '../../image/raster';
import { findRidges, nearestRidge, type Ridge } from '../../image/ridges';
import { type Staff, staffYAt } from '../find-staves/staff';

/** A stem or bar line. */
export interface Upright {
  x: number;
  y: number;
  /** Pixels to the right for each pixel down. */
  lean: number;
  length: number;
}

/** Between the lines, from above the staff to below it. */
const CUT_POSITIONS = [11, 9, 7, 5, 3, 1, -1, -3];
const MAX_LEAN = 0.35;
const MIN_STROKE_INK = 35;

/** Thin straight strokes that cross at least three neighbouring spaces. */
export function findUprights(ink: Raster, staff: Staff): Upright[] {
  const cuts = CUT_POSITIONS.map((position) => strokesAlong(ink, staff, position));
  const used = new Set<Ridge>();
  const uprights: Upright[] = [];
  for (const [first, cut] of cuts.entries()) {
    for (const top of cut.filter((ridge) => !used.has(ridge))) {
      const stroke = followDown(top, cuts.slice(first + 1), staff.space);
      if (stroke.length < 3) continue;
      for (const ridge of stroke) used.add(ridge);
      const bottom = stroke.at(-1)!;
      const topY = staffYAt(staff, top.at, CUT_POSITIONS[first]!);
      const length = staffYAt(staff, bottom.at, CUT_POSITIONS[first + stroke.length - 1]!) - topY;
      uprights.push({ x: (top.at + bottom.at) / 2, y: topY + length / 2, lean: (bottom.at - top.at) / length, length });
    }
  }
  return uprights;
}

function followDown(top: Ridge, cuts: readonly Ridge[][], space: number): Ridge[] {
  const stroke = [top];
  for (const cut of cuts) {
    const last = stroke.at(-1)!;
    const step = stroke.length > 1 ? (last.at - top.at) / (stroke.length - 1) : undefined;
    const next = nearestRidge(cut, last.at + (step ?? 0), step === undefined ? MAX_LEAN * space : 0.6);
    if (!next) break;
    stroke.push(next);
  }
  return stroke;
}

function strokesAlong(ink: Raster, staff: Staff, position: number): Ridge[] {
  const profile = new Float32Array(ink.width);
  for (
    let x = Math.max(0, Math.floor(staff.left - staff.space));
    x < Math.min(ink.width, staff.right + staff.space);
    x++
  ) {
    const y = staffYAt(staff, x, position);
    profile[x] = (valueAt(ink, x, y - 1) + valueAt(ink, x, y) + valueAt(ink, x, y + 1)) / 3;
  }
  // A stem that touches a head or flag here would be measured off centre.
  return findRidges(profile, 4, MIN_STROKE_INK).filter(
    ({ at, strength, thickness }) => thickness < 0.35 * staff.space && strength > 0.8 * profile[Math.floor(at)]!,
  );
}
