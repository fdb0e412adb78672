import { createRaster, type Raster } from '../../image/raster';
import { resize } from '../../image/resize';
import { createLibheif, type HeifPlane, type Libheif } from './libheif';
import { loadedSize } from './loaded-size';
import { checkPixelCount, damaged } from './refusals';
import type { InputFile } from './types';

/** Checks the header of a HEIC picture, and returns the function that decodes it. */
export async function openHeic(file: InputFile): Promise<() => Promise<Raster>> {
  const header = await readPrimaryImage(file, (heif, handle) => {
    const image = new heif.HeifImage(handle);
    return { width: image.get_width(), height: image.get_height() };
  });
  checkPixelCount(file, header.width, header.height);
  return () => readPrimaryImage(file, decodeLuma);
}

async function readPrimaryImage<T>(
  file: InputFile,
  read: (heif: Libheif, handle: unknown) => T | Promise<T>,
): Promise<T> {
  const heif = createLibheif();
  try {
    const context = heif.heif_context_alloc();
    const { code } = heif.heif_context_read_from_memory(context, file.bytes);
    if (code !== heif.heif_error_code.heif_error_Ok) throw new Error('The HEIF container does not parse.');
    const handle = heif.heif_js_context_get_primary_image_handle(context);
    if (handle.code) throw new Error('The HEIF container has no primary image.');
    return await read(heif, handle);
  } catch (error) {
    throw damaged(file, error);
  }
}

/** The stored brightness plane is already the grey picture; converting to RGB first would take five times the memory. */
async function decodeLuma(heif: Libheif, handle: unknown): Promise<Raster> {
  const { heif_colorspace: colorspace, heif_chroma: chroma, heif_channel: channel } = heif;
  const decoded = await heif.heif_js_decode_image2(
    handle,
    colorspace.heif_colorspace_undefined,
    chroma.heif_chroma_undefined,
  );
  const plane = (id: unknown): HeifPlane | undefined => decoded.channels?.find((one) => one.id === id);
  const luma = plane(channel.heif_channel_Y) ?? plane(channel.heif_channel_G);
  if (!luma) throw new Error('The HEIF picture does not decode.');

  const grey = toRaster(luma);
  const alpha = plane(channel.heif_channel_Alpha);
  if (alpha) {
    const opacity = toRaster(alpha).data;
    for (let i = 0; i < opacity.length; i++) grey.data[i] = 255 - ((255 - grey.data[i]!) * opacity[i]!) / 255;
  }
  const { width, height } = loadedSize(grey.width, grey.height);
  return width === grey.width ? grey : resize(grey, width, height);
}

function toRaster({ width, height, stride, bits_per_pixel: bits, data }: HeifPlane): Raster {
  const raster = createRaster(width, height);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * stride, (y + 1) * stride);
    if (bits <= 8) raster.data.set(row.subarray(0, width), y * width);
    else
      for (let x = 0; x < width; x++) raster.data[y * width + x] = (row[2 * x]! | (row[2 * x + 1]! << 8)) >> (bits - 8);
  }
  return raster;
}
