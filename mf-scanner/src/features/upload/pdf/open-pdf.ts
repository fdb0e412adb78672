import { wrap } from 'comlink';
import type { PdfWorker, PickedPage } from './pdf-worker';

export type PdfProblem = 'locked_pdf' | 'damaged_pdf';

export interface OpenPdf {
  pageCount: number;
  /** The address of a picture of the page, which lasts until `dispose`. */
  picture(number: number, longSidePx: number): Promise<string>;
  extract(pages: PickedPage[]): Promise<File>;
  dispose(): void;
}

/** Rejects when the browser cannot fetch or run the PDF reader. The server may still read the file. */
export async function openPdf(file: File): Promise<OpenPdf | PdfProblem> {
  const worker = new Worker(new URL('./pdf-worker.ts', import.meta.url));
  const failed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  const tasks = wrap<PdfWorker>(worker);
  const pageCount = await Promise.race([tasks.open(file), failed]).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
  if (typeof pageCount === 'string') {
    worker.terminate();
    return pageCount;
  }

  const pictures = new Map<string, Promise<string>>();
  return {
    pageCount,
    picture(number, longSidePx) {
      const key = `${number} ${longSidePx}`;
      const url = pictures.get(key) ?? tasks.draw(number, longSidePx).then((blob) => URL.createObjectURL(blob));
      pictures.set(key, url);
      return url;
    },
    extract: async (pages) => new File(await tasks.extract(pages), file.name, { type: 'application/pdf' }),
    dispose() {
      worker.terminate();
      for (const picture of pictures.values()) {
        picture.then(
          (url) => URL.revokeObjectURL(url),
          () => undefined,
        );
      }
    },
  };
}
