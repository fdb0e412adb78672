import { PDFiumModule } from '@hyzyla/pdfium';
import { expose, transfer } from 'comlink';

type Pointer = number;

/** The calls of PDFium's C interface that the package does not declare. */
type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> & {
  _FPDF_CreateNewDocument(): Pointer;
  _FPDF_ImportPagesByIndex(target: Pointer, source: Pointer, indexes: Pointer, count: number, at: number): number;
  _FPDF_SaveAsCopy(document: Pointer, writer: Pointer, flags: number): number;
  _FPDFPage_GetRotation(page: Pointer): number;
  _FPDFPage_SetRotation(page: Pointer, turns: number): void;
  addFunction(callback: (...pointers: number[]) => number, signature: string): Pointer;
};

export interface PickedPage {
  /** Counted from 1. */
  number: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

export type PdfWorker = typeof tasks;

const LOCK_ERRORS = [4, 5];
const BITMAP_WITH_ALPHA = 4;
const ANNOTATIONS_IN_RGB_ORDER = 0x01 | 0x10;

// The renderer that the scan uses, so a preview shows what will be read. A worker holds one document.
let pdfium: Pdfium;
let source: Pointer;

const tasks = {
  /** The number of pages, or why there are none. */
  async open(file: Blob): Promise<number | 'locked_pdf' | 'damaged_pdf'> {
    pdfium = (await PDFiumModule({})) as Pdfium;
    pdfium._FPDF_InitLibraryWithConfig({ version: 2 });
    source = pdfium._FPDF_LoadMemDocument(store(await file.arrayBuffer()), file.size, 0);
    if (!source) return LOCK_ERRORS.includes(pdfium._FPDF_GetLastError()) ? 'locked_pdf' : 'damaged_pdf';
    return pdfium._FPDF_GetPageCount(source) || 'damaged_pdf';
  },

  async draw(number: number, longSidePx: number): Promise<Blob> {
    const pixels = withPage(source, number - 1, (page) => render(page, longSidePx));
    const canvas = new OffscreenCanvas(pixels.width, pixels.height);
    canvas.getContext('2d')?.putImageData(pixels, 0, 0);
    return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  },

  /** A new PDF of these pages. They are copied, not redrawn, so typeset music and its words stay exact. */
  extract(pages: PickedPage[]): ArrayBuffer[] {
    const copy = pdfium._FPDF_CreateNewDocument();
    try {
      const indexes = store(Int32Array.from(pages, ({ number }) => number - 1).buffer);
      if (!pdfium._FPDF_ImportPagesByIndex(copy, source, indexes, pages.length, 0))
        throw new Error('No copy was made.');
      pages.forEach(({ turns }, index) => {
        withPage(copy, index, (page) =>
          pdfium._FPDFPage_SetRotation(page, (pdfium._FPDFPage_GetRotation(page) + turns) % 4),
        );
      });
      const blocks = save(copy);
      return transfer(blocks, blocks);
    } finally {
      pdfium._FPDF_CloseDocument(copy);
    }
  },
};

expose(tasks);

function store(bytes: ArrayBuffer): Pointer {
  const pointer = pdfium.wasmExports.malloc(bytes.byteLength);
  pdfium.HEAPU8.set(new Uint8Array(bytes), pointer);
  return pointer;
}

function withPage<Result>(document: Pointer, index: number, use: (page: Pointer) => Result): Result {
  const page = pdfium._FPDF_LoadPage(document, index);
  if (!page) throw new Error(`Page ${index + 1} is damaged.`);
  try {
    return use(page);
  } finally {
    pdfium._FPDF_ClosePage(page);
  }
}

function render(page: Pointer, longSidePx: number): ImageData {
  const sides = [pdfium._FPDF_GetPageWidth(page), pdfium._FPDF_GetPageHeight(page)];
  const [width = 1, height = 1] = sides.map((side) => Math.ceil((side * longSidePx) / Math.max(...sides)));
  const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, BITMAP_WITH_ALPHA, 0, 0);
  try {
    pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
    pdfium._FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, ANNOTATIONS_IN_RGB_ORDER);
    const start = pdfium._FPDFBitmap_GetBuffer(bitmap);
    return new ImageData(new Uint8ClampedArray(pdfium.HEAPU8.subarray(start, start + 4 * width * height)), width);
  } finally {
    pdfium._FPDFBitmap_Destroy(bitmap);
  }
}

function save(document: Pointer): ArrayBuffer[] {
  const blocks: ArrayBuffer[] = [];
  const write = pdfium.addFunction((_writer, start = 0, size = 0) => {
    blocks.push(pdfium.HEAPU8.slice(start, start + size).buffer);
    return 1;
  }, 'iiii');
  // An FPDF_FILEWRITE: its version, then the function.
  if (!pdfium._FPDF_SaveAsCopy(document, store(Int32Array.of(1, write).buffer), 0))
    throw new Error('Nothing was saved.');
  return blocks;
}
