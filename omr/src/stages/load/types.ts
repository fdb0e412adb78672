import type { Raster } from '../../image/raster';
import type { TypesetCharacter } from './pdf-text';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface LoadedPage {
  /** Counted from 1, across all the files. */
  number: number;
  /** Grey, 255 is white, with EXIF and PDF rotation applied. */
  image: Raster;
  /** The largest heading in a typeset PDF's own text. */
  title?: string;
  /** A typeset PDF's own text. */
  characters?: TypesetCharacter[];
}

/** Decodes a page each time it is asked for one and keeps none. */
export interface Pages {
  count: number;
  /** `index` counts from 0. Throws ScanError. */
  page(index: number): Promise<LoadedPage>;
  dispose(): void;
}
