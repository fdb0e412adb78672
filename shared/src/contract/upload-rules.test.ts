import { expect, test } from 'vitest';
import { LIMITS } from './limits';
import { findUploadProblem, uploadFormat } from './upload-rules';

const file = (name, size = 1, type = '') => ({ name, size, type });

test.each([
  { name: 'IMG_0042.JPG', type: '', format: 'jpg' },
  { name: 'page.heic', type: 'application/octet-stream', format: 'heic' },
  { name: 'download', type: 'application/pdf', format: 'pdf' },
  { name: 'pdf', type: 'text/plain', format: undefined },
  { name: 'score.constructor', type: '', format: undefined },
])('$name of type $type is $format', ({ format, ...candidate }) => {
  expect(uploadFormat(candidate)).toBe(format);
});

test.each([
  { files: Array(10).fill(file('a.png', LIMITS.maxFileBytes)), problem: undefined },
  { files: [file('a.pdf')], problem: undefined },
  { files: [], problem: 'no_files' },
  { files: Array(11).fill(file('a.png')), problem: 'too_many_files' },
  { files: [file('a.gif')], problem: 'unsupported_type' },
  { files: [file('a.png', LIMITS.maxFileBytes + 1)], problem: 'file_too_large' },
  { files: [file('a.pdf'), file('b.pdf')], problem: 'multiple_pdf' },
  { files: [file('a.pdf'), file('b.png')], problem: 'mixed_types' },
])('$files.length files: $problem', ({ files, problem }) => {
  expect(findUploadProblem(files)).toBe(problem);
});
