import { createRaster, type Raster } from '../../image/raster';
import { resize } from '../../image/resize';
import { AS_STORED, CHANNEL, checked, createLibheif, type Libheif } from './libheif';
import { loadedSize } from './loaded-size';
import { checkPixelCount, damaged } from './refusals';
import type { InputFile } from './types';

/** Checks the header of a HEIC picture, and returns the function that decodes it. */
export async function openHeic(file: InputFile): Promise<() => Promise<Raster>> {
  if (isCutShort(file.bytes)) throw damaged(file);
  const { width, height } = readPrimaryImage(file, (heif, handle) => ({
    width: heif._heif_image_handle_get_width(handle),
    height: heif._heif_image_handle_get_height(handle),
  }));
  checkPixelCount(file, width, height);
  return async () => readPrimaryImage(file, decodeLuma);
}

/** libheif would paint the missing tiles black. Each box of the container starts with its length. */
function isCutShort(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + 16 <= bytes.length; ) {
    const length = view.getUint32(at) === 1 ? Number(view.getBigUint64(at + 8)) : view.getUint32(at);
    if (length < 8) return false;
    // Some phones append data of their own, so only the picture's box has to be whole.
    if (at + length > bytes.length) return String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === 'mdat';
    at += length;
  }
  return false;
}

function readPrimaryImage<T>(file: InputFile, read: (heif: Libheif, handle: number) => T): T {
  const heif = createLibheif();
  try {
    const [context, bytes] = [heif._heif_context_alloc(), heif._malloc(file.bytes.length)];
    heif.HEAPU8.set(file.bytes, bytes);
    checked(heif, (error) => heif._heif_context_read_from_memory(error, context, bytes, file.bytes.length, 0));
    const handle = checked(heif, (error, out) => heif._heif_context_get_primary_image_handle(error, context, out));
    return read(heif, handle);
  } catch (error) {
    throw damaged(file, error);
  }
}

/** The stored brightness plane is already the grey picture, at a fraction of the memory that RGB would take. */
function decodeLuma(heif: Libheif, handle: number): Raster {
  const image = checked(heif, (error, out) => heif._heif_decode_image(error, handle, out, AS_STORED, AS_STORED, 0));
  const grey = readPlane(heif, image, CHANNEL.luma) ?? readPlane(heif, image, CHANNEL.green);
  if (!grey) throw new Error('The picture has no brightness plane.');
  const opacity = readPlane(heif, image, CHANNEL.alpha)?.data;
  if (opacity?.length === grey.data.length) {
    for (let i = 0; i < opacity.length; i++) grey.data[i] = 255 - ((255 - grey.data[i]!) * opacity[i]!) / 255;
  }
  return grey;
}

function readPlane(heif: Libheif, image: number, channel: number): Raster | undefined {
  if (!heif._heif_image_has_channel(image, channel)) return undefined;
  const [width, height] = [heif._heif_image_get_width(image, channel), heif._heif_image_get_height(image, channel)];
  const extraBits = heif._heif_image_get_bits_per_pixel_range(image, channel) - 8;
  const strideOut = heif._malloc(4);
  const start = heif._heif_image_get_plane_readonly(image, channel, strideOut);
  const stride = heif.HEAP32[strideOut / 4]!;

  const plane = createRaster(width, height);
  for (let y = 0; y < height; y++) {
    const row = heif.HEAPU8.subarray(start + y * stride, start + (y + 1) * stride);
    const out = plane.data.subarray(y * width, (y + 1) * width);
    if (extraBits <= 0) out.set(row.subarray(0, width));
    else for (let x = 0; x < width; x++) out[x] = (row[2 * x]! | (row[2 * x + 1]! << 8)) >> extraBits;
  }
  const size = loadedSize(width, height);
  return size.width === width ? plane : resize(plane, size.width, size.height);
}
