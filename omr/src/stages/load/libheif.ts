import { createRequire } from 'node:module';

type Pointer = number;

/**
 * The part of libheif's C interface that we call. A call that can fail writes its error, code first, to `error`.
 * The package's JavaScript wrappers either convert to RGBA or, on large pictures, read past the colour planes.
 */
export interface Libheif {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  _malloc(size: number): Pointer;
  _heif_context_alloc(): Pointer;
  _heif_context_read_from_memory(error: Pointer, context: Pointer, bytes: Pointer, size: number, options: 0): void;
  _heif_context_get_primary_image_handle(error: Pointer, context: Pointer, handleOut: Pointer): void;
  _heif_image_handle_get_width(handle: Pointer): number;
  _heif_image_handle_get_height(handle: Pointer): number;
  _heif_decode_image(
    error: Pointer,
    handle: Pointer,
    imageOut: Pointer,
    space: number,
    chroma: number,
    options: 0,
  ): void;
  _heif_image_has_channel(image: Pointer, channel: number): number;
  _heif_image_get_width(image: Pointer, channel: number): number;
  _heif_image_get_height(image: Pointer, channel: number): number;
  _heif_image_get_bits_per_pixel_range(image: Pointer, channel: number): number;
  _heif_image_get_plane_readonly(image: Pointer, channel: number, strideOut: Pointer): Pointer;
}

export const CHANNEL = { luma: 0, green: 4, alpha: 6 };
/** For both the colour space and the chroma format. */
export const AS_STORED = 99;
const ERROR_BYTES = 12;

/** A new instance each time: WebAssembly memory never shrinks, but is freed with its instance. */
export function createLibheif(): Libheif {
  const create: () => Libheif = createRequire(import.meta.url)('libheif-js/libheif-wasm/libheif-bundle.js');
  return create();
}

/** Makes a call that can fail, and returns what it wrote to `out`. */
export function checked(heif: Libheif, call: (error: Pointer, out: Pointer) => void): number {
  const error = heif._malloc(ERROR_BYTES + 4);
  heif.HEAPU8.fill(0, error, error + ERROR_BYTES);
  call(error, error + ERROR_BYTES);
  const [code, detail, , out] = heif.HEAP32.subarray(error / 4, error / 4 + 4);
  if (code !== 0) throw new Error(`libheif reported error ${code}.${detail}.`);
  return out!;
}
