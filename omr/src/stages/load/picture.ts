import { LIMITS } from '@stavelight/shared/contract';
import sharp, { type Metadata } from 'sharp';
import type { Raster } from '../../image/raster';
import { loadedSize } from './loaded-size';
import { cannotOpen, checkPixelCount, damaged } from './refusals';
import type { InputFile } from './types';

/** Progressive JPEGs and interlaced PNGs cannot be streamed: the decoder holds them whole. */
const MAX_UNSTREAMED_BYTES = 500e6;

// No picture is decoded twice, so libvips's cache would only keep old pages in memory.
sharp.cache(false);

/** Checks the header of a JPEG or PNG, and returns the function that decodes it. */
export async function openPicture(file: InputFile): Promise<() => Promise<Raster>> {
  const refuse = (error: unknown): never => {
    throw damaged(file, error);
  };
  const header = await sharp(file.bytes, { limitInputPixels: false, failOn: 'error' }).metadata().catch(refuse);
  checkPixelCount(file, header.width, header.height);
  if (unstreamedBytes(header) > MAX_UNSTREAMED_BYTES) {
    const kind = header.format === 'png' ? 'an interlaced PNG' : 'a progressive JPEG';
    const need = `needs ${Math.ceil(unstreamedBytes(header) / 1e6)} MB to open as ${kind}`;
    throw cannotOpen(
      file,
      `${need}; the limit is ${MAX_UNSTREAMED_BYTES / 1e6}. Save it smaller, or as an ordinary JPEG`,
    );
  }

  const { width, height } = loadedSize(header.autoOrient.width, header.autoOrient.height);
  return async () => {
    // Many cameras write JPEGs that draw harmless warnings; a picture that is cut short is an error.
    const data = await sharp(file.bytes, { limitInputPixels: LIMITS.maxPixels, failOn: 'error' })
      .autoOrient()
      .flatten({ background: '#fff' })
      .greyscale()
      .resize(width, height, { fit: 'fill', kernel: 'cubic' })
      .toColourspace('b-w')
      .raw({ depth: 'uchar' })
      .toBuffer()
      .catch(refuse);
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  };
}

function unstreamedBytes({
  isProgressive,
  format,
  width,
  height,
  channels,
  depth,
  chromaSubsampling,
}: Metadata): number {
  if (!isProgressive) return 0;
  if (format === 'png') return width * height * channels * (depth === 'ushort' ? 2 : 1);
  const samples = channels === 3 && chromaSubsampling === '4:2:0' ? 1.5 : channels;
  return width * height * samples * 2;
}
