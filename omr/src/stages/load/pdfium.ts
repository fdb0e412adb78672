import type { PDFiumModule } from '@hyzyla/pdfium';

type Pointer = number;

/** PDFium's C interface. The package's classes hide the calls that give text sizes and picture sizes. */
export type Pdfium = Awaited<ReturnType<typeof PDFiumModule>> & {
  _FPDFFormObj_CountObjects(form: Pointer): number;
  _FPDFFormObj_GetObject(form: Pointer, index: number): Pointer;
  _FPDFText_GetUnicode(text: Pointer, index: number): number;
  _FPDFText_GetFontSize(text: Pointer, index: number): number;
  _FPDFText_GetMatrix(text: Pointer, index: number, matrix: Pointer): number;
  _FPDFText_GetCharOrigin(text: Pointer, index: number, x: Pointer, y: Pointer): number;
  _FPDFText_GetFontInfo(text: Pointer, index: number, name: Pointer, length: number, flags: Pointer): number;
  _FPDFText_GetCharBox(text: Pointer, index: number, ...leftRightBottomTop: Pointer[]): number;
  _FPDFText_GetTextObject(text: Pointer, index: number): Pointer;
  _FPDFText_IsHyphen(text: Pointer, index: number): number;
  _FPDFTextObj_GetTextRenderMode(object: Pointer): number;
  _FPDF_PageToDevice(page: Pointer, ...deviceRotationPointAndResults: number[]): number;
  _FPDFText_HasUnicodeMapError(text: Pointer, index: number): number;
};

/** A new instance for each document: WebAssembly memory never shrinks, but is freed with its instance. */
export async function createPdfium(): Promise<Pdfium> {
  const { PDFiumModule: create } = await import('@hyzyla/pdfium');
  const pdfium = (await create({})) as Pdfium;
  pdfium._FPDF_InitLibraryWithConfig({ version: 2 });
  return pdfium;
}

/** Lends a block of PDFium's memory. `view` must be asked for after each call, since the memory can move. */
export function withMemory<T>(pdfium: Pdfium, size: number, use: (pointer: Pointer, view: () => Buffer) => T): T {
  const pointer = pdfium.wasmExports.malloc(size);
  if (pointer === 0) throw new Error('PDFium is out of memory.');
  try {
    return use(pointer, () => Buffer.from(pdfium.HEAPU8.buffer, pointer, size));
  } finally {
    pdfium.wasmExports.free(pointer);
  }
}
