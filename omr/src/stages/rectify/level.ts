import type { Raster } from '../../image/raster';
import { type PointMap, warp } from '../../image/warp';
import type { View } from './view';

/** The staff tracker follows gentler slopes by itself. */
const MIN_ANGLE = (5 * Math.PI) / 180;

/** Turns a steeply skewed page so that its staves are roughly level. */
export function level(ink: Raster, angle: number): View {
  if (Math.abs(angle) < MIN_ANGLE) return { ink, toSource: (x, y) => ({ x, y }) };
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const width = Math.ceil(ink.width * cos + ink.height * Math.abs(sin));
  const height = Math.ceil(ink.height * cos + ink.width * Math.abs(sin));
  const toSource: PointMap = (x, y) => ({
    x: ink.width / 2 + (x - width / 2) * cos - (y - height / 2) * sin,
    y: ink.height / 2 + (x - width / 2) * sin + (y - height / 2) * cos,
  });
  return { ink: warp(ink, width, height, toSource), toSource };
}
