import { createRequire } from 'node:module';

export interface HeifPlane {
  id: unknown;
  width: number;
  height: number;
  stride: number;
  bits_per_pixel: number;
  /** A view of the decoder's memory. */
  data: Uint8Array;
}

export interface HeifImage {
  get_width(): number;
  get_height(): number;
}

/** The part of libheif-js that we call; the package has no usable types for it. */
export interface Libheif {
  HeifImage: new (handle: unknown) => HeifImage;
  heif_context_alloc(): unknown;
  heif_context_read_from_memory(context: unknown, bytes: Uint8Array): { code: unknown };
  heif_js_context_get_primary_image_handle(context: unknown): { code?: unknown };
  heif_js_decode_image2(handle: unknown, colorspace: unknown, chroma: unknown): Promise<{ channels?: HeifPlane[] }>;
  heif_error_code: { heif_error_Ok: unknown };
  heif_colorspace: { heif_colorspace_undefined: unknown };
  heif_chroma: { heif_chroma_undefined: unknown };
  heif_channel: Record<'heif_channel_Y' | 'heif_channel_G' | 'heif_channel_Alpha', unknown>;
}

/** A new instance each time: WebAssembly memory never shrinks, but is freed with its instance. */
export function createLibheif(): Libheif {
  const create: () => Libheif = createRequire(import.meta.url)('libheif-js/libheif-wasm/libheif-bundle.js');
  return create();
}
