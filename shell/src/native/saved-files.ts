import type { NativePlugins } from '@stavelight/shared/contract';
import { flash, platform } from '@stavelight/shared/runtime';
import { SAVE_FILE_EVENT } from '@stavelight/shared/ui';

/** A file crosses the bridge as text, and a long recording in one piece would exhaust an older phone's memory. */
const PIECE_BYTES = 1024 * 1024;

/** A web view has no downloads. The file goes to the share sheet, which offers to save it too. */
export function watchSavedFiles(): void {
  const [files, sheet] = [platform.plugin('Filesystem'), platform.plugin('Share')];
  if (!files || !sheet) return;

  addEventListener(SAVE_FILE_EVENT, (event) => {
    event.preventDefault();
    const file = (event as CustomEvent<File>).detail;
    writeToCache(files, file).then(
      // Closing the sheet is reported as a failure.
      (uri) => sheet.share({ title: file.name, files: [uri] }).catch(() => undefined),
      () => flash({ tone: 'error', key: 'common:file-not-saved', values: { name: file.name } }),
    );
  });
}

async function writeToCache(files: NativePlugins['Filesystem'], file: File): Promise<string> {
  const place = { path: `exports/${file.name}`, directory: 'CACHE' } as const;
  const piece = (start: number): Promise<string> => toBase64(file.slice(start, start + PIECE_BYTES));
  const { uri } = await files.writeFile({ ...place, data: await piece(0), recursive: true });
  for (let start = PIECE_BYTES; start < file.size; start += PIECE_BYTES) {
    await files.appendFile({ ...place, data: await piece(start) });
  }
  return uri;
}

async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
