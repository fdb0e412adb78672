import sharp from 'sharp';
import { type InputFile, openPages } from './stages/load';

export interface PagePicture {
  webp: Uint8Array;
  width: number;
  height: number;
}

/** A4 at 200 dpi: one bar still looks sharp across a phone. */
const LONGER_SIDE_PX = 2400;

/** A page as it is loaded for a scan, so that a bar's boxes fit it. Undefined past the last page. Throws ScanError. */
export async function drawPage(file: InputFile, number: number): Promise<PagePicture | undefined> {
  const pages = await openPages([file]);
  try {
    if (number > pages.count) return undefined;
    const { width, height, data } = (await pages.page(number - 1)).image;
    const drawn = await sharp(data, { raw: { width, height, channels: 1 } })
      .resize(LONGER_SIDE_PX, LONGER_SIDE_PX, { fit: 'inside', withoutEnlargement: true })
      // The paper in a photo is often a dull grey.
      .normalise({ lower: 0, upper: 95 })
      .webp({ quality: 60, effort: 2 })
      .toBuffer({ resolveWithObject: true });
    return { webp: drawn.data, width: drawn.info.width, height: drawn.info.height };
  } finally {
    pages.dispose();
  }
}
