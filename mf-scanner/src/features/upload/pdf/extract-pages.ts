import { PDFiumModule } from '@hyzyla/pdfium';

type Pointer = number;

/** The calls of PDFium's C interface that the package does not declare. */
type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> & {
  _FPDF_CreateNewDocument(): Pointer;
  _FPDF_ImportPagesByIndex(target: Pointer, source: Pointer, indexes: Pointer, count: number, at: number): number;
  _FPDF_SaveAsCopy(document: Pointer, writer: Pointer, flags: number): number;
  _FPDFPage_GetRotation(page: Pointer): number;
  _FPDFPage_SetRotation(page: Pointer, turns: number): void;
  addFunction(callback: (writer: Pointer, start: Pointer, size: number) => number, signature: string): Pointer;
};

export interface PickedPage {
  /** Counted from 1. */
  number: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

/**
 * A new PDF of these pages. They are copied, not redrawn, so typeset music and its words stay exact. Nothing is
 * freed here: the memory goes with the instance.
 */
export async function extractPages(file: File, pages: PickedPage[]): Promise<File> {
  const pdfium = (await PDFiumModule({})) as Pdfium;
  pdfium._FPDF_InitLibraryWithConfig({ version: 2 });
  function store(bytes: ArrayBuffer): Pointer {
    const pointer = pdfium.wasmExports.malloc(bytes.byteLength);
    pdfium.HEAPU8.set(new Uint8Array(bytes), pointer);
    return pointer;
  }

  const source = pdfium._FPDF_LoadMemDocument(store(await file.arrayBuffer()), file.size, 0);
  const copy = pdfium._FPDF_CreateNewDocument();
  const indexes = store(Int32Array.from(pages, ({ number }) => number - 1).buffer);
  if (!pdfium._FPDF_ImportPagesByIndex(copy, source, indexes, pages.length, 0)) throw new Error('No copy was made.');
  for (const [index, { turns }] of pages.entries()) {
    if (turns === 0) continue;
    const page = pdfium._FPDF_LoadPage(copy, index);
    pdfium._FPDFPage_SetRotation(page, (pdfium._FPDFPage_GetRotation(page) + turns) % 4);
    pdfium._FPDF_ClosePage(page);
  }

  const blocks: BlobPart[] = [];
  const write = pdfium.addFunction((_, start, size) => blocks.push(pdfium.HEAPU8.slice(start, start + size)), 'iiii');
  // An FPDF_FILEWRITE: its version, then the function.
  if (!pdfium._FPDF_SaveAsCopy(copy, store(Int32Array.of(1, write).buffer), 0)) throw new Error('Nothing was saved.');
  return new File(blocks, file.name, { type: 'application/pdf' });
}
