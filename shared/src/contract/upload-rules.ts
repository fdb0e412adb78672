import { LIMITS } from './limits';

/** What can be scanned, and what can be imported as it is. */
export type UploadFormat = 'pdf' | 'jpg' | 'png' | 'heic';
export type ImportFormat = 'musicxml' | 'mxl' | 'abc';
export type StoredFormat = UploadFormat | ImportFormat;

type FormatTable<Format extends string> = Record<Format, { type: string; extensions: string[] }>;

const UPLOAD_FORMATS: FormatTable<UploadFormat> = {
  pdf: { type: 'application/pdf', extensions: ['pdf'] },
  jpg: { type: 'image/jpeg', extensions: ['jpg', 'jpeg'] },
  png: { type: 'image/png', extensions: ['png'] },
  heic: { type: 'image/heic', extensions: ['heic'] },
};

const IMPORT_FORMATS: FormatTable<ImportFormat> = {
  musicxml: { type: 'application/vnd.recordare.musicxml+xml', extensions: ['musicxml', 'xml'] },
  mxl: { type: 'application/vnd.recordare.musicxml', extensions: ['mxl'] },
  // Tunes that were copied from a web page are usually saved as plain text.
  abc: { type: 'text/vnd.abc', extensions: ['abc', 'txt'] },
};

export function mimeType(format: StoredFormat): string {
  return { ...UPLOAD_FORMATS, ...IMPORT_FORMATS }[format].type;
}

/** For the `accept` attribute of a file input. */
export const UPLOAD_ACCEPT: string = /* @__PURE__ */ toAccept(UPLOAD_FORMATS);
export const IMPORT_ACCEPT: string = /* @__PURE__ */ toAccept(IMPORT_FORMATS);

/** The part of a browser `File` that the rules look at. */
export interface UploadCandidate {
  name: string;
  type: string;
  size: number;
}

export type UploadProblem =
  'no_files' | 'too_many_files' | 'unsupported_type' | 'file_too_large' | 'multiple_pdf' | 'mixed_types';

/** The first rule that this set of files breaks, if any. */
export function findUploadProblem(files: readonly UploadCandidate[]): UploadProblem | undefined {
  if (files.length === 0) return 'no_files';
  if (files.length > LIMITS.maxFiles) return 'too_many_files';
  const formats = files.map(uploadFormat);
  if (formats.includes(undefined)) return 'unsupported_type';
  if (files.some((file) => file.size > LIMITS.maxFileBytes)) return 'file_too_large';
  const pdfCount = formats.filter((format) => format === 'pdf').length;
  if (pdfCount > 1) return 'multiple_pdf';
  if (pdfCount === 1 && files.length > 1) return 'mixed_types';
  return undefined;
}

/** An import takes one file. */
export function findImportProblem(files: readonly UploadCandidate[]): UploadProblem | undefined {
  const [file] = files;
  if (!file) return 'no_files';
  if (files.length > 1) return 'too_many_files';
  if (!importFormat(file)) return 'unsupported_type';
  return file.size > LIMITS.maxFileBytes ? 'file_too_large' : undefined;
}

/** What a file claims to be, by extension or else by MIME type. Only its reader looks at its content. */
export function uploadFormat(file: Pick<UploadCandidate, 'name' | 'type'>): UploadFormat | undefined {
  return findFormat(UPLOAD_FORMATS, file);
}

export function importFormat(file: Pick<UploadCandidate, 'name' | 'type'>): ImportFormat | undefined {
  return findFormat(IMPORT_FORMATS, file);
}

function findFormat<Format extends string>(
  table: FormatTable<Format>,
  { name, type }: Pick<UploadCandidate, 'name' | 'type'>,
): Format | undefined {
  const extension = /\.([^.]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const formats = Object.keys(table) as Format[];
  return (
    formats.find((format) => table[format].extensions.includes(extension)) ??
    formats.find((format) => table[format].type === type.toLowerCase())
  );
}

function toAccept(table: FormatTable<string>): string {
  return Object.values(table)
    .flatMap(({ type, extensions }) => [...extensions.map((extension) => `.${extension}`), type])
    .join(',');
}
