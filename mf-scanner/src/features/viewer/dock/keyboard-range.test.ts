import { expect, test } from 'vitest';
import { keyboardRange } from './keyboard-range';

test.each([
  ['a hymn gets F2 to E5', [43, 60, 74], 41, 76],
  ['one note gets two octaves around it', [62], 48, 71],
  ['no notes get C3 to C7', [], 48, 96],
])('%s', (_, midis, low, high) => {
  expect(keyboardRange(midis)).toEqual({ low, high });
});
