import { cannotOpen } from './refusals';
import type { InputFile } from './types';

export type Format = 'pdf' | 'jpeg' | 'png' | 'heic';

/** PDF readers accept this much junk, such as a mail header, before the signature. */
const HEAD_BYTES = 1024;

const SIGNATURES: [Format, (head: string) => boolean][] = [
  ['jpeg', (head) => head.startsWith('\xff\xd8\xff')],
  ['png', (head) => head.startsWith('\x89PNG\r\n\x1a\n')],
  ['heic', (head) => /^.{4}ftyp(?:.{4}){0,12}?he(?:i[cxms]|v[cx])/s.test(head)],
  ['pdf', (head) => head.includes('%PDF-')],
];

/** Formats that people mistake for ours, so that the refusal can name them. */
const OTHERS: [string, RegExp][] = [
  ['a WebP picture', /^RIFF.{4}WEBP/s],
  ['an AVIF picture', /^.{4}ftypavi[fs]/s],
  ['a GIF picture', /^GIF8/],
  ['a TIFF picture', /^(?:II\*|MM.\*)/s],
  ['a web page', /^\s*<(?:!doctype html|html)/i],
];

/** Goes by content: phones and chat apps often give a file the wrong extension. */
export function detectFormat(file: InputFile): Format {
  const head = String.fromCharCode(...file.bytes.subarray(0, HEAD_BYTES));
  const format = SIGNATURES.find(([, matches]) => matches(head))?.[0];
  if (format) return format;
  const other = OTHERS.find(([, signature]) => signature.test(head))?.[0];
  throw cannotOpen(file, `is ${other ? `${other}, ` : ''}not a PDF, JPEG, PNG or HEIC file`);
}
