import { expect, test } from 'vitest';
import { usualAccents } from './metre';

const SIGNS = { accent: '>', medium: '-', beat: '.', silent: ' ' };

test.each([
  [3, 4, '>..'],
  [3, 8, '>..'],
  [6, 8, '>.'],
  [12, 8, '>...'],
  [5, 8, '>..-.'],
  [6, 4, '>..-..'],
  [7, 8, '>.-.-..'],
])('%i/%i is %s', (beats, beatType, pattern) => {
  expect(
    usualAccents({ beats, beatType })
      .map((accent) => SIGNS[accent])
      .join(''),
  ).toBe(pattern);
});
