import {
  ApiError,
  LIMITS,
  type StoredFormat,
  type UploadCandidate,
  type UploadProblem,
} from '@stavelight/shared/contract';
import type { FastifyRequest } from 'fastify';
import { errorCode, errorMessage } from '../../platform/error-code';
import type { FileStore } from '../../platform/files';
import { invalidFields } from '../../platform/http/route';
import { StorageError } from '../../platform/s3/storage-error';

const FORM_ALLOWANCE_BYTES = 1024 * 1024;
const MAX_FILE_NAME_LENGTH = 255;

const PROBLEM_SENTENCES: Record<UploadProblem, string> = {
  no_files: 'Add at least one file.',
  too_many_files: `An upload takes at most ${LIMITS.maxFiles} files.`,
  unsupported_type: 'Only PDF, JPEG, PNG and HEIC files can be scanned.',
  file_too_large: `A file may be at most ${LIMITS.maxFileBytes / 1024 / 1024} MB.`,
  multiple_pdf: 'Upload only one PDF per score.',
  mixed_types: 'A PDF cannot be combined with pictures.',
};

/** Which files a route takes. */
export interface FileRules {
  findProblem: (files: UploadCandidate[]) => UploadProblem | undefined;
  formatOf: (file: UploadCandidate) => StoredFormat | undefined;
  /** Where the words for a scan do not fit. */
  sentences?: Partial<Record<UploadProblem, string>>;
}

export interface ReceivedFile extends UploadCandidate {
  format: StoredFormat;
  storageKey: string;
}

export interface ReceivedUpload {
  fields: Record<string, string>;
  /** In page order. */
  files: ReceivedFile[];
}

/** Streams the files into the store below `prefix`, and stops at the first one that breaks a rule. */
export async function receiveUpload(
  request: FastifyRequest,
  store: FileStore,
  prefix: string,
  rules: FileRules,
): Promise<ReceivedUpload> {
  if (!request.isMultipart()) throw new ApiError('invalid_request', 'Send the upload as multipart/form-data.');
  if (Number(request.headers['content-length']) > LIMITS.maxFiles * LIMITS.maxFileBytes + FORM_ALLOWANCE_BYTES) {
    throw new ApiError('request_too_large', `${PROBLEM_SENTENCES.too_many_files} ${PROBLEM_SENTENCES.file_too_large}`);
  }
  const fields = new Map<string, string>();
  const files: (ReceivedFile & { field: string })[] = [];
  // One past our own limits, so that our checks speak first.
  const limits = { fileSize: LIMITS.maxFileBytes + 1, files: LIMITS.maxFiles + 1, fields: 50, fieldSize: 4096 };

  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        if (part.value !== '') fields.set(part.fieldname, String(part.value));
        continue;
      }
      const file = { name: cleanFileName(part.filename), type: part.mimetype, size: 0 };
      assertAcceptable([...files, file], rules);
      const storageKey = `${prefix}/${files.length + 1}`;
      const size = await store.put(storageKey, withinSizeLimit(part.file));
      files.push({ ...file, size, storageKey, format: rules.formatOf(file) as StoredFormat, field: part.fieldname });
    }
  } catch (error) {
    // Discard the rest, or a browser that is still sending would never read the answer.
    request.raw.unpipe().resume();
    throw explain(error);
  }
  assertAcceptable(files, rules);

  const pageNumbers = files.map(({ field }, index) =>
    pageNumber(fields.get(field.replace(/file$/, 'page_number')), index),
  );
  const ordered = files
    .map((file, index) => ({ file, page: pageNumbers[index] as number }))
    .sort((a, b) => a.page - b.page);
  return { fields: Object.fromEntries(fields), files: ordered.map(({ file }) => file) };
}

function assertAcceptable(files: UploadCandidate[], { findProblem, sentences }: FileRules): void {
  const problem = findProblem(files);
  if (problem) throw refusal(problem, sentences?.[problem]);
}

function refusal(problem: UploadProblem, sentence = PROBLEM_SENTENCES[problem]): ApiError {
  return new ApiError(problem, sentence);
}

async function* withinSizeLimit(content: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of content) {
    size += chunk.length;
    if (size > LIMITS.maxFileBytes) throw refusal('file_too_large');
    yield chunk;
  }
}

function pageNumber(text: string | undefined, index: number): number {
  if (text === undefined) return index + 1;
  if (!/^\d{1,6}$/.test(text)) throw invalidFields({ page_number: ['Use a whole number.'] });
  return Number(text);
}

function cleanFileName(name = ''): string {
  const characters = Array.from(name.replace(/[\p{Control}\p{Surrogate}]/gu, ''));
  return characters.slice(-MAX_FILE_NAME_LENGTH).join('') || 'upload';
}

/** What is neither our refusal nor the store's fault comes from a form that is malformed or cut short. */
function explain(error: unknown): unknown {
  if (error instanceof ApiError || error instanceof StorageError) return error;
  if (error instanceof Error && 'syscall' in error) return error;
  if (errorCode(error) === 'FST_FILES_LIMIT') return refusal('too_many_files');
  if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') return refusal('file_too_large');
  return new ApiError('invalid_request', `The upload is malformed or was cut short: ${errorMessage(error)}`);
}
