import type { Raster } from '../../image/raster';
import type { Mark } from '../../trace';
import { mendLines } from './mend-lines';
import { type Staff, staffYAt } from './staff';
import { type FoundStaves, trackStaves } from './track-staves';
import { completeFaded, mergeMended } from './worn-staves';

/** The staves of a straightened page in reading order. */
export function findStaves(ink: Raster, spacePx: number): FoundStaves {
  // What still slopes now belongs to something else, such as another sheet lying under the page.
  const isLevel = ({ course, lines, space }: Staff): boolean =>
    course.every(({ middle }) => Math.abs(middle - lines[2]) < 2 * space);
  const found = trackStaves(ink, spacePx);
  let staves = found.staves.filter(isLevel);
  const mended = mendLines(ink, staves.length > 0 ? commonestSpace(staves) : spacePx);
  if (mended) staves = mergeMended(ink, staves, trackStaves(mended, spacePx).staves.filter(isLevel));
  return { ...found, staves: completeFaded(ink, inReadingOrder(staves)) };
}

/** Top to bottom; staves on one level, left to right. */
export function inReadingOrder(staves: readonly Staff[]): Staff[] {
  const rows: Staff[][] = [];
  for (const staff of staves.toSorted((a, b) => a.lines[2] - b.lines[2])) {
    const row = rows.at(-1);
    if (row && staff.lines[2] < row[0]!.lines[4]) row.push(staff);
    else rows.push([staff]);
  }
  return rows.flatMap((row) => row.toSorted((a, b) => a.left - b.left));
}

/** The staff size that most of the page's staff length has. */
export function commonestSpace(staves: readonly Staff[]): number {
  const support = (space: number): { length: number; space: number } => {
    const alike = staves.filter((staff) => Math.abs(staff.space - space) < 0.07 * space);
    const length = alike.reduce((total, { left, right }) => total + right - left, 0);
    return { length, space: alike.reduce((total, one) => total + one.space * (one.right - one.left), 0) / length };
  };
  return staves.map(({ space }) => support(space)).reduce((best, next) => (next.length > best.length ? next : best))
    .space;
}

export function staffMarks(staves: readonly Staff[]): Mark[] {
  return staves.flatMap((staff, index): Mark[] => {
    const { left, right, course } = staff;
    const xs = course.map((_, step) => left + ((right - left) * step) / (course.length - 1));
    const along = (position: number) => xs.map((x) => ({ x, y: staffYAt(staff, x, position) }));
    const color = index % 2 ? '#0070ff' : '#e6194b';
    return [
      { kind: 'line', color, points: [...along(8), ...along(0).toReversed(), along(8)[0]!] },
      { kind: 'line', color, points: along(4) },
      { kind: 'text', color, x: right + 4, y: staffYAt(staff, right, 3), text: String(index + 1), size: 16 },
    ];
  });
}
