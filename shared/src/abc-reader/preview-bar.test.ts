import { expect, test } from 'vitest';
import { previewBar } from './preview-bar';
import { readAbc } from './read-abc';

const TEXT = 'X:1\nM:2/4\nL:1/4\nK:D\nV:1\n|:D E|1 F G:|2 A2|]\nw:a b c d e\nV:2 bass\n|:D,2|1 F,2:|2 A,2|]\n';
const known = { ...readAbc(TEXT), text: TEXT };

test.each([
  ['D E', 'c E'],
  ['F G', 'F =c'],
  ['F,2', 'C,/ F,3/2'],
  ['A,2', 'z2'],
])('typing over %s is seen as reading all of the text would show it', (from, to) => {
  const text = TEXT.replace(from, to);
  expect(previewBar(known, text)).toEqual(readAbc(text).score);
});

test.each([
  ['a bar line', 'D E', 'D|E'],
  ['a field', 'K:D', 'K:G'],
  ['words', 'a b', 'x b'],
  ['a mistake', 'D E', 'D [E'],
])('%s waits for the whole text to be read', (_, from, to) => {
  expect(previewBar(known, TEXT.replace(from, to))).toBeUndefined();
});
