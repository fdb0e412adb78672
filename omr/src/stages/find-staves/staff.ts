/** A five-line staff on the straightened page, in its pixels. */
export interface Staff {
  left: number;
  right: number;
  /** Mean distance between neighbouring lines. */
  space: number;
  /** Mean y of each line, top to bottom. */
  lines: [number, number, number, number, number];
  /** What is left of the lines' waviness: evenly spaced samples from `left` to `right`, at least two. */
  course: { middle: number; space: number }[];
}

/** Half spaces above the bottom line, as a fraction: 0 on the bottom line, 8 on the top one. */
export function staffPositionAt(staff: Staff, x: number, y: number): number {
  const { middle, space } = courseAt(staff, x);
  return 4 + (2 * (middle - y)) / space;
}

/** The inverse of `staffPositionAt`. */
export function staffYAt(staff: Staff, x: number, position: number): number {
  const { middle, space } = courseAt(staff, x);
  return middle - ((position - 4) * space) / 2;
}

export function courseAt({ left, right, course }: Staff, x: number): Staff['course'][number] {
  const last = course.length - 1;
  const at = Math.min(last, Math.max(0, ((x - left) / (right - left)) * last));
  const index = Math.min(last - 1, Math.floor(at));
  const [a, b, t] = [course[index]!, course[index + 1]!, at - index];
  return { middle: a.middle + (b.middle - a.middle) * t, space: a.space + (b.space - a.space) * t };
}
