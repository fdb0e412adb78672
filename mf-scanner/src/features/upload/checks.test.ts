import { expect, test } from 'vitest';
import { isValidTitle } from '../../common/valid-title';
import { isDeviceName, isSmall, titleFromFileName, uploadProblem } from './checks';

const file = (name, size = 1000, picture?) => ({ file: { name, size, type: '' }, picture });

test.each([
  ['pictures of mixed formats', [file('1.JPG'), file('2.heic'), file('3.png')], undefined],
  ['a PDF of exactly 20 MB', [file('a.pdf', 20_971_520)], undefined],
  ['nothing', [], 'no_files'],
  ['a PDF one byte over', [file('a.pdf', 20_971_521)], 'file_too_large'],
  ['an empty file', [file('1.png'), file('2.png', 0)], 'empty_file'],
  ['a word-processor file', [file('a.docx')], 'unsupported_type'],
  ['900 megapixels', [file('a.png', 1000, { widthPx: 30_000, heightPx: 30_000 })], 'too_many_pixels'],
  ['a compressed MusicXML file', [file('a.MXL')], undefined],
  ['a score file and a picture', [file('a.abc'), file('b.png')], 'import_alone'],
  ['two PDFs', [file('a.pdf'), file('b.pdf')], 'multiple_pdf'],
  ['a PDF and a picture', [file('a.pdf'), file('b.jpg')], 'mixed_types'],
])('%s', (_, files, problem) => {
  expect(uploadProblem(files)).toBe(problem);
});

test('a thumbnail is small, but a wide strip with one staff is not', () => {
  expect(isSmall(file('a.png', 1, { widthPx: 248, heightPx: 351 }))).toBe(true);
  expect(isSmall(file('a.png', 1, { widthPx: 1600, heightPx: 200 }))).toBe(false);
});

test.each([
  ['ave_verum-corpus.pdf', 'ave verum corpus'],
  ['Op. 28 - No. 4.JPG', 'Op. 28 No. 4'],
  ['Fähre à midi – 渡し船 (1).png', 'Fähre à midi – 渡し船 (1)'],
  [`${'a'.repeat(199)}🎵.png`, 'a'.repeat(199)],
])('the title for %s', (name, title) => {
  expect(titleFromFileName(name)).toBe(title);
});

test('spaces do not make a title long enough', () => {
  expect(['Air', ' A  ', ''].map(isValidTitle)).toEqual([true, false, false]);
});

test.each([
  ['IMG_0042.JPG', true],
  ['image.jpg', true],
  ['PXL_20261224_181502123.MP.jpg', true],
  ['WhatsApp Image 2026-12-24 at 18.15.02 (1).jpeg', true],
  ['3F2504E0-4F89-11D3-9A0C-0305E82C3301.heic', true],
  ['Psalm 23.pdf', false],
  ['Imagine.png', false],
])('a device named %s: %s', (name, expected) => {
  expect(isDeviceName(name)).toBe(expected);
});
