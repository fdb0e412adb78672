import sharp, { type Sharp } from 'sharp';
import type { Raster } from '../image/raster';

const WHITE = '#fff';

export function toSharp({ width, height, data }: Raster): Sharp {
  return sharp(data, { raw: { width, height, channels: 1 } });
}

export async function toRaster(picture: Sharp): Promise<Raster> {
  const { data, info } = await picture
    .flatten({ background: WHITE })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}

/** Pictures one under another, or side by side, on one page. */
export function join(pictures: Raster[], direction: 'down' | 'across' = 'down'): Raster {
  const isDown = direction === 'down';
  const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);
  const [widths, heights] = [pictures.map(({ width }) => width), pictures.map(({ height }) => height)];
  const width = isDown ? Math.max(...widths) : total(widths);
  const height = isDown ? total(heights) : Math.max(...heights);
  const data = new Uint8Array(width * height).fill(255);
  pictures.forEach((picture, index) => {
    const start = isDown ? total(heights.slice(0, index)) * width : total(widths.slice(0, index));
    for (let y = 0; y < picture.height; y++)
      data.set(picture.data.subarray(y * picture.width, (y + 1) * picture.width), start + y * width);
  });
  return { width, height, data };
}

/** Darkens a page by another picture of the same size, at a share of that one's strength. */
export function overprint(page: Raster, other: Raster, strength: number): Raster {
  return { ...page, data: page.data.map((value, at) => value * (1 - strength * (1 - other.data[at]! / 255))) };
}

/** SVG shapes as a picture of a page's size. */
export function drawing({ width, height }: Pick<Raster, 'width' | 'height'>, shapes: string): Promise<Raster> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
  return toRaster(sharp(Buffer.from(svg)));
}
