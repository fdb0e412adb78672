const MAX_NAME_LENGTH = 80;
const FALLBACK_NAME = 'Unknown';
/** Some browsers start reading the file only after the user has chosen where to put it. */
const KEEP_URL_MS = 60_000;

export const MUSICXML_TYPE = 'application/vnd.recordare.musicxml+xml';

/** Hands a file to the browser's downloads. */
export function saveFile(content: BlobPart, type: string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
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
