import {
  findImportProblem,
  findUploadProblem,
  importFormat,
  LIMITS,
  type UploadProblem,
  uploadFormat,
} from '@stavelight/shared/contract';
import type { PdfProblem } from './pdf/open-pdf';
import { parsePageRanges } from './pdf/page-ranges';
import type { PreparedFile } from './prepare-file';

export type Problem = UploadProblem | PdfProblem | 'empty_file' | 'too_many_pixels' | 'import_alone';
export type PageProblem = 'unknown_pages' | 'no_pages' | 'too_many_pages';

/** A page whose longer side has fewer pixels is below 70 dpi. It is only a warning: it may show a single line. */
const SMALL_PICTURE_PX = 800;
/** What cameras, scanners and messengers call a file: such a word, and then dates, times and counters. */
const DEVICE_NAME =
  /^((img|image|photo|foto|bild|pxl|dsc[nf]?|scan(ned)?|camscanner|screenshot|whatsapp|signal|page|doc(ument)?|untitled|wa|mp|at|[ap]m|jpeg)|[\d .:()])*$|^[\da-f ]{32,}$/i;

/** MusicXML or ABC, which is opened as it is and needs no scan. */
export function isScoreFile({ file }: Pick<PreparedFile, 'file'>): boolean {
  return !uploadFormat(file) && importFormat(file) !== undefined;
}

/** What is wrong with one file, whatever it is uploaded with. */
export function fileProblem(prepared: PreparedFile): Problem | undefined {
  const { file, picture, pdfProblem } = prepared;
  if (picture && picture.widthPx * picture.heightPx > LIMITS.maxPixels) return 'too_many_pixels';
  const problem = isScoreFile(prepared) ? findImportProblem([file]) : findUploadProblem([file]);
  return problem ?? (file.size === 0 ? 'empty_file' : pdfProblem);
}

export function uploadProblem(files: PreparedFile[]): Problem | undefined {
  const own = files.map(fileProblem).find(Boolean);
  if (own || !files.some(isScoreFile)) return own ?? findUploadProblem(files.map(({ file }) => file));
  return files.length > 1 ? 'import_alone' : undefined;
}

/** The pages of a PDF that are to be scanned, in order. Any other file has no pages to pick, and no problem. */
export function pickedPages({ pdf, pageRanges = '' }: PreparedFile): { pages: number[]; problem?: PageProblem } {
  if (!pdf) return { pages: [] };
  const pages = parsePageRanges(pageRanges, pdf.pageCount);
  if (!pages) return { pages: [], problem: 'unknown_pages' };
  if (pages.length === 0) return { pages, problem: 'no_pages' };
  return pages.length > LIMITS.maxPages ? { pages, problem: 'too_many_pages' } : { pages };
}

export function isSmall({ picture }: PreparedFile): boolean {
  return picture !== undefined && Math.max(picture.widthPx, picture.heightPx) < SMALL_PICTURE_PX;
}

export function titleFromFileName(name: string): string {
  const words = name.replace(/\.[^.]*$/, '').replace(/[\s_-]+/g, ' ');
  // The cut may fall inside an emoji, and half of one cannot be stored.
  return words
    .trim()
    .slice(0, LIMITS.maxTitleLength)
    .replace(/\p{Surrogate}$/u, '');
}

/** Whether a device made the name up, so that it says nothing about the piece. */
export function isDeviceName(name: string): boolean {
  return DEVICE_NAME.test(titleFromFileName(name));
}
