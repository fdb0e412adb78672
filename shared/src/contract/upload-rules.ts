import { LIMITS } from './limits';

export type UploadFormat = 'pdf' | 'jpg' | 'png' | 'heic';

const FORMAT_BY_EXTENSION = new Map<string, UploadFormat>([
  ['pdf', 'pdf'],
  ['jpg', 'jpg'],
  ['jpeg', 'jpg'],
  ['png', 'png'],
  ['heic', 'heic'],
]);

export const UPLOAD_MIME_TYPES: Record<UploadFormat, string> = {
  pdf: 'application/pdf',
  jpg: 'image/jpeg',
  png: 'image/png',
  heic: 'image/heic',
};

/** For the `accept` attribute of a file input. */
export const UPLOAD_ACCEPT: string = [
  ...[...FORMAT_BY_EXTENSION.keys()].map((extension) => `.${extension}`),
  ...Object.values(UPLOAD_MIME_TYPES),
].join(',');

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

/** What a file claims to be, by extension or else by MIME type. Only the recogniser looks at its content. */
export function uploadFormat(file: Pick<UploadCandidate, 'name' | 'type'>): UploadFormat | undefined {
  const extension = /\.([^.]+)$/.exec(file.name)?.[1]?.toLowerCase() ?? '';
  const type = file.type.toLowerCase();
  return (
    FORMAT_BY_EXTENSION.get(extension) ??
    [...FORMAT_BY_EXTENSION.values()].find((format) => UPLOAD_MIME_TYPES[format] === type)
  );
}
