import { LIMITS } from '@stavelight/shared/contract';
import type { Raster } from '../../image/raster';
import { ScanError } from '../../scan-error';
import { listPictures } from './pdf-pictures';
import { readCharacters } from './pdf-text';
import { readTitle } from './pdf-title';
import { createPdfium, type Pdfium, withMemory } from './pdfium';
import { cannotOpen, damaged } from './refusals';
import type { InputFile, LoadedPage, Pages } from './types';

/** A4 at 300 dpi, whatever size the page claims to be: scanners often write nonsense there. */
const PAGE_PIXELS = 8.7e6;
const MAX_SIDE_PX = 30_000;
/** A picture this large is the scanned page, and any text over it is a machine's guess. */
const SCAN_PIXELS = 1e6;
/** Black-and-white scans take an eighth of the memory, and libraries make them at 1200 dpi. */
const BILEVEL_ALLOWANCE = 4;

const PDFIUM_ERRORS: Record<number, string> = {
  4: 'is locked with a password; save an unlocked copy and scan that',
  5: 'is protected in a way that cannot be opened; save an unprotected copy and scan that',
};
const GREY_BITMAP = 1;
const RENDER_ANNOTATIONS_IN_GREY = 0x01 | 0x08;

export async function openPdf(file: InputFile): Promise<Pages> {
  if (isCutShort(file.bytes)) throw damaged(file);
  let pdfium: Pdfium | undefined = await createPdfium();
  const bytes = pdfium.wasmExports.malloc(file.bytes.length);
  pdfium.HEAPU8.set(file.bytes, bytes);
  const { document, count } = guard(file, () => openDocument(pdfium!, file, bytes));
  // All pages first, or a picture on the last would be refused only after the others had been scanned.
  for (let index = 0; index < count; index++) guard(file, () => checkPictures(pdfium!, file, document, index));
  return {
    count,
    async page(index) {
      if (!pdfium || !(index >= 0 && index < count)) throw new RangeError(`There is no page with index ${index}.`);
      return guard(file, () => loadPage(pdfium!, file, document, index));
    },
    dispose() {
      pdfium = undefined;
    },
  };
}

/** PDFium would repair such a file and leave its missing music blank. A whole one has a trailer after its last object. */
function isCutShort({ buffer, byteOffset, length }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, length);
  return Math.max(bytes.lastIndexOf('startxref'), bytes.lastIndexOf('%%EOF')) < bytes.lastIndexOf(' obj');
}

/** A malformed file can also make PDFium abort instead of returning an error. */
function guard<T>(file: InputFile, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof ScanError ? error : damaged(file, error);
  }
}

function openDocument(pdfium: Pdfium, file: InputFile, bytes: number): { document: number; count: number } {
  const document = pdfium._FPDF_LoadMemDocument(bytes, file.bytes.length, 0);
  if (!document) {
    const problem = PDFIUM_ERRORS[pdfium._FPDF_GetLastError()];
    throw problem ? cannotOpen(file, problem) : damaged(file);
  }
  const count = pdfium._FPDF_GetPageCount(document);
  if (count < 1) throw cannotOpen(file, 'has no pages');
  if (count > LIMITS.maxPages) {
    throw new ScanError('MaxPageCountExceeded', `The PDF has ${count} pages; the limit is ${LIMITS.maxPages}.`);
  }
  return { document, count };
}

function checkPictures(pdfium: Pdfium, file: InputFile, document: number, index: number): void {
  for (const { pixels, bilevel } of withPage(pdfium, file, document, index, (page) => listPictures(pdfium, page))) {
    const limit = LIMITS.maxPixels * (bilevel ? BILEVEL_ALLOWANCE : 1);
    if (pixels <= limit) continue;
    const found = `has a picture of ${Math.ceil(pixels / 1e6)} megapixels on page ${index + 1}`;
    throw cannotOpen(file, `${found}; the limit is ${limit / 1e6}`);
  }
}

function loadPage(pdfium: Pdfium, file: InputFile, document: number, index: number): LoadedPage {
  const number = index + 1;
  return withPage(pdfium, file, document, index, (page) => {
    const isScan = listPictures(pdfium, page).some(({ pixels }) => pixels > SCAN_PIXELS);
    const image = render(pdfium, page);
    if (isScan) return { number, image };
    const title = readTitle(pdfium, page);
    return { number, image, characters: readCharacters(pdfium, page), ...(title ? { title } : {}) };
  });
}

function withPage<T>(pdfium: Pdfium, file: InputFile, document: number, index: number, use: (page: number) => T): T {
  const page = pdfium._FPDF_LoadPage(document, index);
  if (!page) throw cannotOpen(file, `is damaged on page ${index + 1}`);
  try {
    return use(page);
  } finally {
    pdfium._FPDF_ClosePage(page);
  }
}

function render(pdfium: Pdfium, page: number): Raster {
  const [pageWidth, pageHeight] = [pdfium._FPDF_GetPageWidth(page), pdfium._FPDF_GetPageHeight(page)];
  const scale = Math.min(
    Math.sqrt(PAGE_PIXELS / (pageWidth * pageHeight)),
    MAX_SIDE_PX / Math.max(pageWidth, pageHeight),
  );
  const [width, height] = [Math.ceil(pageWidth * scale), Math.ceil(pageHeight * scale)];
  return withMemory(pdfium, width * height, (pixels, view) => {
    view().fill(255);
    const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, GREY_BITMAP, pixels, width);
    pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RENDER_ANNOTATIONS_IN_GREY);
    pdfium._FPDFBitmap_Destroy(bitmap);
    return { width, height, data: new Uint8Array(view()) };
  });
}
