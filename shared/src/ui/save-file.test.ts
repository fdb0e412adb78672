import { expect, test } from 'vitest';
import { fileName } from './save-file';

test.each([
  ['Fähre à midi – 渡し船', 'Fähre à midi – 渡し船.xml'],
  ['../notes/Op. 9: "No. 2"?', 'notes Op. 9 No. 2.xml'],
  ['two\nlines\u202Eexe.', 'two lines exe.xml'],
  [' ... ', 'Unknown.xml'],
  ['🎵'.repeat(200), `${'🎵'.repeat(80)}.xml`],
])('the title %j is saved under a plain name', (title, expected) => {
  expect(fileName(title, 'xml')).toBe(expected);
});
