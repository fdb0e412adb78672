import { type Box, crop, type Raster } from '../../image/raster';
import { type PointMap, warp } from '../../image/warp';
import { commonestSpace } from '../find-staves';
import type { Staff } from '../find-staves/staff';
import { flatten } from './flatten';
import { fitPerspective } from './perspective';
import { findUprights, type Upright } from './uprights';
import { chain, MAX_VIEW_PIXELS, STAFF_SPACE_PX, type View } from './view';

/** Paper kept around the staves for titles, words and instrument names; even, as the page may be upside down. */
const MARGIN_SPACES = { x: 14, y: 42 };
/** Blank paper is added where the picture was cut closer than this. */
const MIN_MARGIN_SPACES = 4;

/** Resamples `ink` so that the staves tracked on its `levelled` view are straight, and crops it around them. */
export function straighten(ink: Raster, levelled: View, tracked: readonly Staff[]): View {
  const uprights = tracked.flatMap((staff) => findUprights(levelled.ink, staff));
  if (levelled.ink === ink && isStraight(tracked, uprights)) {
    const box = boxAround(tracked, 1, (x, y) => isInside(ink, x, y));
    return { ink: crop(ink, box), toSource: (x, y) => ({ x: x + box.left, y: y + box.top }) };
  }

  const { toUpright, fromUpright } = fitPerspective(tracked, uprights, levelled.ink.height);
  const { toBent, staves } = flatten(tracked, toUpright);
  const fromFlat = chain(toBent, fromUpright, levelled.toSource);
  const wanted = STAFF_SPACE_PX / commonestSpace(staves);
  const box = boxAround(staves, wanted, (flatX, flatY) => {
    const { x, y } = fromFlat(flatX, flatY);
    return isInside(ink, x, y);
  });
  const scale = Math.min(wanted, Math.sqrt(MAX_VIEW_PIXELS / (box.width * box.height)));
  const toSource: PointMap = (x, y) => fromFlat(box.left + x / scale, box.top + y / scale);
  return { ink: warp(ink, Math.round(box.width * scale), Math.round(box.height * scale), toSource), toSource };
}

/** A typeset page is spared the blur of resampling. */
function isStraight(staves: readonly Staff[], uprights: readonly Upright[]): boolean {
  const level = staves.every(({ course, lines }) => course.every(({ middle }) => Math.abs(middle - lines[2]) < 0.7));
  const vertical = uprights.filter(({ lean }) => Math.abs(lean) < 0.01).length >= 0.6 * uprights.length;
  return level && vertical && Math.abs(commonestSpace(staves) / STAFF_SPACE_PX - 1) < 0.015;
}

/** The staves and their margins, each of which stops early where it has left the picture. */
function boxAround(staves: readonly Staff[], scale: number, isVisible: (x: number, y: number) => boolean): Box {
  const [left, right] = [Math.min(...staves.map((s) => s.left)), Math.max(...staves.map((s) => s.right))];
  const [top, bottom] = [Math.min(...staves.map((s) => s.lines[0])), Math.max(...staves.map((s) => s.lines[4]))];
  const space = STAFF_SPACE_PX / scale;
  const grow = (from: number, direction: number, axis: 'x' | 'y'): number => {
    const shows = (at: number): boolean =>
      [0, 0.5, 1].some((t) =>
        axis === 'x' ? isVisible(at, top + t * (bottom - top)) : isVisible(left + t * (right - left), at),
      );
    let spaces = MIN_MARGIN_SPACES;
    while (spaces < MARGIN_SPACES[axis] && shows(from + direction * spaces * space)) spaces++;
    return Math.round(from + direction * spaces * space);
  };
  const corner = { left: grow(left, -1, 'x'), top: grow(top, -1, 'y') };
  return { ...corner, width: grow(right, 1, 'x') - corner.left, height: grow(bottom, 1, 'y') - corner.top };
}

function isInside({ width, height }: Raster, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
