import type { Point, Raster } from '../image/raster';
import type { Staff } from './find-staves/staff';

export interface PreparedPage {
  number: number;
  /** The straightened page: 0 is paper, 255 is full ink. */
  ink: Raster;
  /** The page's commonest staff space. Small staves have their own in `Staff.space`. */
  staffSpacePx: number;
  /** Top to bottom; staves side by side, left to right. */
  staves: Staff[];
  /** Where a point of `ink` lies on the loaded page, in fractions of its width and height. */
  toSource: (x: number, y: number) => Point;
}
