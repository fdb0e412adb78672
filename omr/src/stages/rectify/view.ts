import type { Raster } from '../../image/raster';
import type { PointMap } from '../../image/warp';

/** A picture made from another, with the way back. */
export interface View {
  ink: Raster;
  toSource: PointMap;
}

/** Applies the maps in the order given. */
export function chain(...maps: PointMap[]): PointMap {
  return (x, y) => maps.reduce((point, map) => map(point.x, point.y), { x, y });
}

/** The staff space that every page is scaled to. */
export const STAFF_SPACE_PX = 11;
/** Six A4 pages of ordinary music. It bounds the time and memory of every later stage. */
export const MAX_VIEW_PIXELS = 14e6;
