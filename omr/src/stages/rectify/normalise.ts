import { type Box, crop, invert, type Point, type Raster, turnQuarter } from '../../image/raster';
import { resize } from '../../image/resize';
import { ScanError } from '../../scan-error';
import type { LoadedPage } from '../load/types';
import { separateInk } from './separate-ink';
import type { Layout } from './survey';
import { MAX_VIEW_PIXELS, STAFF_SPACE_PX, type View } from './view';

const MUSIC_MARGIN_SPACES = 30;

/** The page at the standard staff size, as ink, with its staves running across. Maps to fractions of the page. */
export function normalise({ image, number }: LoadedPage, layout: Layout): View {
  const scale = STAFF_SPACE_PX / layout.spacePx;
  const fits = (box: Box | Raster): boolean => box.width * box.height * scale * scale <= MAX_VIEW_PIXELS;
  const box = fits(image) ? { left: 0, top: 0, width: image.width, height: image.height } : musicBox(image, layout);
  if (!fits(box)) {
    throw new ScanError(
      'ImageRectificationError',
      `Page ${number} holds more music than can be read at once; scan it in smaller parts.`,
    );
  }
  const [width, height] = [Math.ceil(box.width * scale), Math.ceil(box.height * scale)];
  let page = resize(fits(image) ? image : crop(image, box), width, height);
  if (layout.lightOnDark) page = invert(page);
  if (layout.sideways) page = turnQuarter(page);

  const fromLoaded = (point: Point): Point => {
    const [x, y] = [(point.x - box.left) * scale, (point.y - box.top) * scale];
    return layout.sideways ? { x: height - y, y: x } : { x, y };
  };
  return {
    ink: separateInk(page, STAFF_SPACE_PX, layout.points.map(fromLoaded)),
    toSource(u, v) {
      const [x, y] = layout.sideways ? [v, height - u] : [u, v];
      return {
        x: (box.left + (x * box.width) / width) / image.width,
        y: (box.top + (y * box.height) / height) / image.height,
      };
    },
  };
}

/** For a page that fills a small part of a large photo. */
function musicBox(image: Raster, { points, spacePx }: Layout): Box {
  const margin = MUSIC_MARGIN_SPACES * spacePx;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const left = Math.floor(Math.max(0, Math.min(...xs) - margin));
  const top = Math.floor(Math.max(0, Math.min(...ys) - margin));
  const right = Math.ceil(Math.min(image.width, Math.max(...xs) + margin));
  const bottom = Math.ceil(Math.min(image.height, Math.max(...ys) + margin));
  return { left, top, width: right - left, height: bottom - top };
}
