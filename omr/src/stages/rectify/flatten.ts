import { clamp, interpolate, mean } from '../../image/statistics';
import type { PointMap } from '../../image/warp';
import { type Staff, staffYAt } from '../find-staves/staff';

/** The page with its uprights vertical but its staves still bent, and how to pull them straight. */
export interface Flattening {
  /** From the flat page to the bent one. */
  toBent: PointMap;
  /** The staves on the flat page. */
  staves: Staff[];
}

/** A staff's middle line and space on the bent page, left to right. */
interface Curve {
  xs: number[];
  middles: number[];
  spaces: number[];
}

/** Holds one staff in one column: flat height `flatY` lies at `bentY`, with `scale` bent pixels to a flat one. */
interface Pin {
  flatY: number;
  bentY: number;
  scale: number;
  halfHeight: number;
  /** False where the staff does not reach this column and its course is guessed from the others. */
  measured: boolean;
  /** Where the staff begins and ends. */
  span: [number, number];
}

const COLUMN_PX = 8;
/** Columns carry on this far beyond the staves, then repeat. */
const OVERHANG_PX = 64;

/**
 * Pins every staff to a level line, column by column, and stretches the paper evenly between the pins.
 * Long staves go first, so that a short one borrows the shape of its neighbours where it does not reach.
 */
export function flatten(tracked: readonly Staff[], toUpright: PointMap): Flattening {
  const length = ({ xs }: Curve): number => xs.at(-1)! - xs[0]!;
  const curves = tracked.map((staff) => toCurve(staff, toUpright)).toSorted((a, b) => length(b) - length(a));
  const first = Math.min(...curves.map(({ xs }) => xs[0]!)) - OVERHANG_PX;
  const last = Math.max(...curves.map(({ xs }) => xs.at(-1)!)) + OVERHANG_PX;
  const columns = Array.from({ length: Math.ceil((last - first) / COLUMN_PX) + 1 }, (_, i) => ({
    x: first + i * COLUMN_PX,
    pins: [] as Pin[],
  }));
  const placed = curves.map((curve) => pinCurve(columns, curve));

  // Where the page is nearer the camera it is larger both ways, so columns are spaced by their vertical scale.
  const bentXs = columns.map(({ x }) => x);
  let flatX = first;
  const flatXs = columns.map(({ pins }, i) =>
    i ? (flatX += COLUMN_PX / mean(pins.map(({ scale }) => scale))) : flatX,
  );
  const toBent: PointMap = (x, y) => {
    const inside = clamp(x, first, flatX);
    const bentX = interpolate(flatXs, bentXs, inside);
    const at = (bentX - first) / COLUMN_PX;
    const index = Math.min(columns.length - 2, Math.floor(at));
    const [a, b] = [bentYAt(columns[index]!.pins, y), bentYAt(columns[index + 1]!.pins, y)];
    return { x: bentX + x - inside, y: a + (b - a) * (at - index) };
  };
  const staves = placed.map(({ middle, space }, i): Staff => {
    const { xs } = curves[i]!;
    return {
      left: interpolate(bentXs, flatXs, xs[0]!),
      right: interpolate(bentXs, flatXs, xs.at(-1)!),
      space,
      lines: [middle - 2 * space, middle - space, middle, middle + space, middle + 2 * space],
      course: [0, 1].map(() => ({ middle, space })),
    };
  });
  return { toBent, staves };
}

function toCurve(staff: Staff, toUpright: PointMap): Curve {
  const { left, right, course } = staff;
  const samples = course.map((_, i) => {
    const x = left + ((right - left) * i) / (course.length - 1);
    const at = (position: number) => toUpright(x, staffYAt(staff, x, position));
    return { ...at(4), space: (at(0).y - at(8).y) / 4 };
  });
  return {
    xs: samples.map(({ x }) => x),
    middles: samples.map(({ y }) => y),
    spaces: samples.map(({ space }) => space),
  };
}

function pinCurve(columns: readonly { x: number; pins: Pin[] }[], curve: Curve): { middle: number; space: number } {
  const { xs, middles, spaces } = curve;
  const covered = columns.filter(({ x }) => x >= xs[0]! && x <= xs.at(-1)!);
  const scaleOf = (pins: Pin[]): number => (pins.length ? mean(pins.map(({ scale }) => scale)) : 1);
  const flatY = mean(covered.map(({ x, pins }) => flatYAt(pins, interpolate(xs, middles, x))));
  const space = mean(covered.map(({ x, pins }) => interpolate(xs, spaces, x) / scaleOf(pins)));

  const pins = columns.map((column): Pin => {
    const end = column.x < covered[0]!.x ? covered[0]! : column.x > covered.at(-1)!.x ? covered.at(-1)! : column;
    const drift = column.pins.length
      ? bentYAt(column.pins, flatY) - bentYAt(end.pins, flatY)
      : (column.x - end.x) * slopeNear(curve, end.x);
    return {
      flatY,
      bentY: interpolate(xs, middles, end.x) + drift,
      scale: (interpolate(xs, spaces, end.x) / space) * (scaleOf(column.pins) / scaleOf(end.pins)),
      halfHeight: 2 * space,
      measured: end === column,
      span: [xs[0]!, xs.at(-1)!],
    };
  });
  for (const [i, column] of columns.entries()) {
    const pin = pins[i]!;
    const clashing = column.pins.filter((other) => clash(pin, other));
    if (clashing.some((other) => other.measured || !pin.measured)) continue;
    column.pins = [...column.pins.filter((other) => !clashing.includes(other)), pin].toSorted(
      (a, b) => a.flatY - b.flatY,
    );
  }
  return { middle: flatY, space };
}

function slopeNear({ xs, middles }: Curve, x: number): number {
  const [from, to] = [Math.max(xs[0]!, x - OVERHANG_PX), Math.min(xs.at(-1)!, x + OVERHANG_PX)];
  return (interpolate(xs, middles, to) - interpolate(xs, middles, from)) / (to - from);
}

/** Two pins clash when the paper between them would have to fold or tear, as with staves side by side. */
function clash(one: Pin, other: Pin): boolean {
  // Nor can a guess from one page of an open book hold on the other.
  const apart = one.span[1] < other.span[0] || other.span[1] < one.span[0];
  if (apart && one.measured !== other.measured) return true;
  const [a, b] = one.flatY < other.flatY ? [one, other] : [other, one];
  const flatGap = b.flatY - b.halfHeight - a.flatY - a.halfHeight;
  const bentGap = b.bentY - b.halfHeight * b.scale - a.bentY - a.halfHeight * a.scale;
  return flatGap <= 0 || bentGap < 0.4 * flatGap || bentGap > 2.5 * flatGap;
}

function bentYAt(pins: readonly Pin[], flatY: number): number {
  const next = pins.findIndex((pin) => pin.flatY + pin.halfHeight > flatY);
  const below = pins.at(next)!;
  const top = below.flatY - below.halfHeight;
  if (next <= 0 || flatY >= top) return below.bentY + (flatY - below.flatY) * below.scale;
  const above = pins[next - 1]!;
  const bottom = above.flatY + above.halfHeight;
  const [from, to] = [above.bentY + above.halfHeight * above.scale, below.bentY - below.halfHeight * below.scale];
  return from + ((to - from) * (flatY - bottom)) / (top - bottom);
}

function flatYAt(pins: readonly Pin[], bentY: number): number {
  if (pins.length === 0) return bentY;
  const [first, last] = [pins[0]!, pins.at(-1)!];
  if (bentY <= first.bentY) return first.flatY + (bentY - first.bentY) / first.scale;
  if (bentY >= last.bentY) return last.flatY + (bentY - last.bentY) / last.scale;
  return interpolate(
    pins.map((pin) => pin.bentY),
    pins.map((pin) => pin.flatY),
    bentY,
  );
}
