import { pickedPages } from './checks';
import type { DraftFile } from './draft';
import { redrawPicture, withImage } from './redraw-picture';

/** The files as they are sent: turned, and with only the picked pages. One that was left alone goes byte for byte. */
export async function finishFiles(files: DraftFile[]): Promise<File[]> {
  const finished: File[] = [];
  // One at a time: a decoded photo can take 200 MB.
  for (const file of files) finished.push(await finishFile(file));
  return finished;
}

async function finishFile(draftFile: DraftFile): Promise<File> {
  const { file, pdf, turns } = draftFile;
  if (!pdf) return turns[1] ? withImage(file, (image) => redrawPicture(file, image, turns[1])) : file;

  const pages = pickedPages(draftFile).pages.map((number) => ({ number, turns: turns[number] ?? 0 }));
  const isWhole =
    pages.length === pdf.pageCount && pages.every((page, index) => page.number === index + 1 && !page.turns);
  return isWhole ? file : (await import('./pdf/extract-pages')).extractPages(file, pages);
}
