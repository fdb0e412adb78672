import type { Point, Raster } from '../image/raster';
import { ScanError } from '../scan-error';
import type { Trace } from '../trace';
import { commonestSpace, findStaves, inReadingOrder, staffMarks } from './find-staves';
import type { Staff } from './find-staves/staff';
import type { LoadedPage } from './load/types';
import { rectify } from './rectify';
import { STAFF_SPACE_PX } from './rectify/view';

export interface PreparedPage {
  number: number;
  /** The straightened page, cropped to the music and a wide margin: 0 is paper, 255 is full ink. */
  ink: Raster;
  /** The page's commonest staff space. Small staves have their own in `Staff.space`. */
  staffSpacePx: number;
  /** Top to bottom; staves side by side, left to right. */
  staves: Staff[];
  /** Six-line staves are not among `staves`. */
  hasTablature: boolean;
  /** Where a point of `ink` lies on the loaded page, in fractions of its width and height. */
  toSource: (x: number, y: number) => Point;
}

/** Straightens a page and finds its staves. It may still be upside down, which only the symbols can tell. */
export async function preparePage(page: LoadedPage, trace: Trace): Promise<PreparedPage> {
  const { number } = page;
  const { ink, toSource } = await rectify(page, trace);
  const { staves, hasTablature } = findStaves(ink, STAFF_SPACE_PX);
  await trace.draw({ page: number, stage: 'staves', background: { ink }, marks: () => staffMarks(staves) });
  if (staves.length === 0) {
    throw new ScanError('ImageRectificationError', `The staves on page ${number} are too distorted to straighten.`);
  }
  return { number, ink, staffSpacePx: commonestSpace(staves), staves, hasTablature, toSource };
}

/** The same page turned by 180 degrees. */
export function turnHalf(page: PreparedPage): PreparedPage {
  const { width, height, data } = page.ink;
  const staves = page.staves.map(
    ({ left, right, space, lines: [a, b, c, d, e], course }): Staff => ({
      left: width - right,
      right: width - left,
      space,
      lines: [height - e, height - d, height - c, height - b, height - a],
      course: course.map((sample) => ({ middle: height - sample.middle, space: sample.space })).toReversed(),
    }),
  );
  return {
    ...page,
    ink: { width, height, data: data.toReversed() },
    staves: inReadingOrder(staves),
    toSource: (x, y) => page.toSource(width - x, height - y),
  };
}
