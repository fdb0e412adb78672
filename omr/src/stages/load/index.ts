import { detectFormat } from './format';
import { openHeic } from './heic';
import { openPdf } from './pdf';
import { openPicture } from './picture';
import { cannotOpen, checkFileCount, checkFileSize } from './refusals';
import type { InputFile, Pages } from './types';

export type { InputFile, LoadedPage, Pages } from './types';

/** Opens one PDF or a run of pictures. Whatever breaks a limit is refused here, before a pixel is decoded. */
export async function openPages(files: readonly InputFile[]): Promise<Pages> {
  checkFileCount(files.length);
  for (const file of files) checkFileSize(file.name, file.bytes.length);

  const formats = files.map(detectFormat);
  const pdf = files[formats.indexOf('pdf')];
  if (pdf && files.length > 1) throw cannotOpen(pdf, 'is a PDF, which cannot be scanned together with other files');
  if (pdf) return openPdf(pdf);

  const decoders: Awaited<ReturnType<typeof openPicture>>[] = [];
  for (const [i, file] of files.entries()) decoders.push(await (formats[i] === 'heic' ? openHeic : openPicture)(file));
  return {
    count: files.length,
    async page(index) {
      const decode = decoders[index];
      if (!decode) throw new RangeError(`There is no page with index ${index}.`);
      return { number: index + 1, image: await decode() };
    },
    dispose() {},
  };
}
