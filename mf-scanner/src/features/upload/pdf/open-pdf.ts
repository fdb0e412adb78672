import type { PDFiumWorkerDocument } from '@hyzyla/pdfium/worker';

export type PdfProblem = 'locked_pdf' | 'damaged_pdf';

export interface OpenPdf {
  pageCount: number;
  /** The address of a picture of the page, which lasts until `dispose`. */
  picture(number: number, longSidePx: number): Promise<string>;
  dispose(): void;
}

/**
 * Opens a PDF in a worker, with the renderer that the scan uses, so a preview shows what will be read. It rejects
 * when the browser cannot fetch or run the renderer; the server may still read the file.
 */
export async function openPdf(file: File): Promise<OpenPdf | PdfProblem> {
  const [{ PDFiumWorkerClient }, bytes] = await Promise.all([import('@hyzyla/pdfium/worker'), file.arrayBuffer()]);
  const wasmUrl = new URL('@hyzyla/pdfium/pdfium.wasm', import.meta.url).href;
  const client = await PDFiumWorkerClient.spawn({ wasmUrl });
  const pictures = new Map<string, Promise<string>>();
  function dispose(): void {
    client.destroy().catch(() => undefined);
    for (const picture of pictures.values()) {
      picture.then(
        (url) => URL.revokeObjectURL(url),
        () => undefined,
      );
    }
  }

  try {
    const source = await client.loadDocument(new Uint8Array(bytes));
    const pageCount = await source.getPageCount();
    if (pageCount < 1) throw new Error('The PDF has no pages.');
    return {
      pageCount,
      dispose,
      picture(number, longSidePx) {
        const key = `${number} ${longSidePx}`;
        const url = pictures.get(key) ?? drawPage(source, number, longSidePx);
        pictures.set(key, url);
        return url;
      },
    };
  } catch (error) {
    dispose();
    return /password|security/i.test(String(error)) ? 'locked_pdf' : 'damaged_pdf';
  }
}

async function drawPage(source: PDFiumWorkerDocument, number: number, longSidePx: number): Promise<string> {
  const page = await source.getPage(number - 1);
  try {
    const { originalWidth, originalHeight } = await page.getOriginalSize();
    const { data, width, height } = await page.render({ scale: longSidePx / Math.max(originalWidth, originalHeight) });
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
    return URL.createObjectURL(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 }));
  } finally {
    await page.close();
  }
}
