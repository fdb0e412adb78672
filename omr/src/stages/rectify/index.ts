import { ScanError } from '../../scan-error';
import type { Trace } from '../../trace';
import { staffMarks } from '../find-staves';
import { trackStaves } from '../find-staves/track-staves';
import type { LoadedPage } from '../load/types';
import { level } from './level';
import { normalise } from './normalise';
import { straighten } from './straighten';
import { survey } from './survey';
import { chain, STAFF_SPACE_PX, type View } from './view';

/** Below this a sharp cannot be told from a natural, nor a dot from a line. */
const MIN_SPACE_PX = 4.5;
/** In a picture with no side this long, a whole page's staff lines run together and cannot be seen at all. */
const THUMBNAIL_PX = 700;

/** The page as ink, at the standard staff size, with level staves and vertical bar lines. */
export async function rectify(page: LoadedPage, trace: Trace): Promise<View> {
  const layouts = survey(page.image);
  await trace.draw({
    page: page.number,
    stage: 'load',
    background: page.image,
    marks: () => layouts[0]?.points.map((point) => ({ kind: 'dot', ...point, radius: layouts[0]!.spacePx / 3 })) ?? [],
  });

  for (const layout of layouts) {
    const normal = normalise(page, layout);
    const levelled = level(normal.ink, layout.angle);
    const { staves } = trackStaves(levelled.ink, STAFF_SPACE_PX);
    if (staves.length === 0) continue;
    if (layout.spacePx < MIN_SPACE_PX) {
      const found = `The staff lines on page ${page.number} are only ${layout.spacePx.toFixed(1)} pixels apart`;
      throw new ScanError('ImageLowResolutionError', `${found}; use a picture with a higher resolution.`);
    }
    await trace.draw({ page: page.number, stage: 'rectify', background: levelled, marks: () => staffMarks(staves) });
    const straight = straighten(normal.ink, levelled, staves);
    return { ink: straight.ink, toSource: chain(straight.toSource, normal.toSource) };
  }

  const { width, height } = page.image;
  if (Math.max(width, height) < THUMBNAIL_PX) {
    const found = `Page ${page.number} is only ${width} by ${height} pixels, too few to show staff lines`;
    throw new ScanError('ImageLowResolutionError', `${found}; use a picture with a higher resolution.`);
  }
  throw new ScanError('StaffDetectionError', `No five-line staves were found on page ${page.number}.`);
}
