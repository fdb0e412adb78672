import { type Raster, valueAt } from '../../image/raster';
import { mean } from '../../image/statistics';
import { hasBarLineAt } from './extent';
import { courseAt, type Staff, staffYAt } from './staff';
import { LINE_POSITIONS } from './track';
import { collide } from './track-staves';

/** The share of gaps in its lines above which a break in a staff is put down to wear, and not to a coda set apart. */
const WORN = 0.04;
const BLANK = 0.85;
const FAINTEST_LINE = 35;
/** In spaces: ends that are this close are the same margin. */
const SAME_END = 2;
const MAX_INDENT = 20;

const SIDES = ['left', 'right'] as const;
type Side = (typeof SIDES)[number];

/** Adds to the staves that were found what mending the lines has shown: whole staves, and the rest of broken ones. */
export function mergeMended(ink: Raster, found: readonly Staff[], mended: readonly Staff[]): Staff[] {
  const longest = Math.max(...mended.map(lengthOf));
  let staves = [...found];
  for (const whole of mended) {
    const pieces = found.filter((piece) => collide(piece, whole));
    const others = found.filter((other) => !pieces.includes(other));
    // Chance can line up a few strokes, but not across half the page and up to a margin.
    const isInLine = (side: Side): boolean => mended.some((other) => other !== whole && isSameEnd(whole, other, side));
    if (pieces.length === 0 && (lengthOf(whole) < longest / 2 || !SIDES.some(isInLine))) continue;
    if (pieces.length > 1 && pieces.every((piece) => wearOf(ink, piece) < WORN)) continue;
    // Lines can seem to go on past the margin, into a part's name or the table under the page.
    const end = (side: Side): number =>
      isInLine(side)
        ? whole[side]
        : (pieces.find((piece) => others.some((other) => isSameEnd(piece, other, side)))?.[side] ?? whole[side]);
    const joined = withEnds(whole, end('left'), end('right'));
    if (pieces.some((piece) => lengthOf(piece) > lengthOf(joined) - SAME_END * piece.space)) continue;
    staves = [...staves.filter((staff) => !pieces.includes(staff)), joined];
  }
  return staves;
}

/**
 * Carries a staff that has faded out on to its neighbours' margin: one that stops short of its end, or a worn one
 * that begins later than any indentation would explain.
 */
export function completeFaded(ink: Raster, inOrder: readonly Staff[]): Staff[] {
  return inOrder.map((staff, index) => {
    const neighbours = [inOrder[index - 1], inOrder[index + 1]].filter((other) => other !== undefined);
    const sharing = (side: Side): Staff[] => neighbours.filter((other) => isSameEnd(staff, other, side));
    const right = Math.max(...sharing('left').map((other) => other.right));
    const left = Math.max(...sharing('right').map((other) => other.left));
    let completed: Staff;
    if (right > staff.right + SAME_END * staff.space && goesOn(ink, staff, right))
      completed = withEnds(staff, staff.left, right);
    else if (left >= 0 && left < staff.left - MAX_INDENT * staff.space && wearOf(ink, staff) > WORN)
      completed = withEnds(staff, left, staff.right);
    else return staff;
    return inOrder.some((other) => other !== staff && collide(other, completed)) ? staff : completed;
  });
}

/** A bar line ends a staff, unless the staff is worn and there are traces of lines beyond it. */
function goesOn(ink: Raster, staff: Staff, right: number): boolean {
  if (!hasBarLineAt(ink, { staff }, staff.right)) return true;
  return wearOf(ink, staff) > WORN && wearOf(ink, withEnds(staff, staff.right, right)) < BLANK;
}

function wearOf(ink: Raster, staff: Staff): number {
  const gaps: number[] = [];
  for (let x = staff.left; x < staff.right; x += 3) {
    for (const y of LINE_POSITIONS.map((position) => staffYAt(staff, x, position)))
      gaps.push(Number([y - 1, y, y + 1].every((near) => valueAt(ink, x, near) < FAINTEST_LINE)));
  }
  return mean(gaps);
}

function withEnds(staff: Staff, left: number, right: number): Staff {
  const steps = Math.max(1, Math.round((right - left) / staff.space));
  const course = Array.from({ length: steps + 1 }, (_, step) =>
    courseAt(staff, left + ((right - left) * step) / steps),
  );
  return { ...staff, left, right, course };
}

const isSameEnd = (a: Staff, b: Staff, side: Side): boolean => Math.abs(a[side] - b[side]) < SAME_END * a.space;

const lengthOf = ({ left, right }: Staff): number => right - left;
