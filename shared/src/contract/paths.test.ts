import { expect, test } from 'vitest';
import { localPathOrHome, sheetPath, signInPath } from './paths';

test('a sign-in link carries the whole address to return to', () => {
  expect(signInPath('login', sheetPath('a&b'))).toBe('/email-auth?context=login&next=%2Fmusic-sheet%3Fid%3Da%2526b');
  expect(signInPath('signup', '/')).toBe('/email-auth?context=signup');
});

test.each([
  ['/scanner', '/scanner'],
  ['/music-sheet?id=7#bar-3', '/music-sheet?id=7#bar-3'],
  ['https://example.com/', '/'],
  ['//example.com', '/'],
  ['/\\example.com', '/'],
  ['/\t/example.com', '/'],
  ['javascript:alert(1)', '/'],
  ['', '/'],
  [null, '/'],
])('next=%j leads to %s', (next, expected) => {
  expect(localPathOrHome(next)).toBe(expected);
});
