import { LIMITS, uploadFormat } from '@stavelight/shared/contract';
import { type OpenPdf, openPdf, type PdfProblem } from './pdf/open-pdf';
import { draw, redrawPicture, withImage } from './redraw-picture';

export interface PreparedFile {
  /** The chosen file, or a smaller copy of a photo that was over the limit. */
  file: File;
  shrunk?: boolean;
  /** Absent for what the browser cannot open, such as HEIC outside Safari; the server may still read it. */
  picture?: { widthPx: number; heightPx: number; thumbnailUrl?: string };
  pdf?: OpenPdf;
  pdfProblem?: PdfProblem;
  /** The pages of `pdf` to scan, as typed. */
  pageRanges?: string;
}

const THUMBNAIL_PIXELS = 300_000;

export async function prepareFile(file: File): Promise<PreparedFile> {
  const format = uploadFormat(file);
  if (!format || file.size === 0) return { file };
  return (format === 'pdf' ? preparePdf(file) : preparePicture(file)).catch(() => ({ file }));
}

async function preparePdf(file: File): Promise<PreparedFile> {
  if (file.size > LIMITS.maxFileBytes) return { file };
  const pdf = await openPdf(file);
  if (typeof pdf === 'string') return { file, pdfProblem: pdf };
  // Of a book, no guess at the wanted pages would be right.
  const { pageCount } = pdf;
  return { file, pdf, pageRanges: pageCount > LIMITS.maxPages ? '' : pageCount === 1 ? '1' : `1-${pageCount}` };
}

function preparePicture(file: File): Promise<PreparedFile> {
  return withImage(file, async (image) => {
    const size = { widthPx: image.naturalWidth, heightPx: image.naturalHeight };
    if (size.widthPx * size.heightPx > LIMITS.maxPixels) return { file, picture: size };

    const picture = { ...size, thumbnailUrl: draw(image, THUMBNAIL_PIXELS).toDataURL('image/jpeg', 0.8) };
    if (file.size <= LIMITS.maxFileBytes) return { file, picture };
    return { file: await redrawPicture(file, image), shrunk: true, picture };
  });
}
