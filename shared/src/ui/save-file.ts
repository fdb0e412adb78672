const MAX_NAME_LENGTH = 80;
const FALLBACK_NAME = 'Unknown';
/** Some browsers start reading the file only after the user has chosen where to put it. */
const KEEP_URL_MS = 60_000;

export const MUSICXML_TYPE = 'application/vnd.recordare.musicxml+xml';

/** Announced on the window, with the `File` as its detail. Whoever cancels it saves the file. */
export const SAVE_FILE_EVENT = 'stavelight:save-file';

/** Hands a file to the browser's downloads, or to the native app, which has none. */
export function saveFile(content: BlobPart, type: string, name: string): void {
  const file = new File([content], name, { type });
  if (!dispatchEvent(new CustomEvent(SAVE_FILE_EVENT, { detail: file, cancelable: true }))) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** A title as a file name: nothing that a file system refuses, reads as a path, or hides. `suffix` is never cut. */
export function fileName(title: string, extension: string, suffix = ''): string {
  const cleaned = title.replace(/[\p{Cc}\p{Bidi_Control}/\\:*?"<>|\s]+/gu, ' ');
  const stem = Array.from(cleaned.replace(/^[. ]+/, ''))
    .slice(0, MAX_NAME_LENGTH)
    .join('');
  return `${stem.replace(/[. ]+$/, '') || FALLBACK_NAME}${suffix}.${extension}`;
}
