import { expect, test } from 'vitest';
import { isValidEmail, normalizeEmail } from './email';

test.each([
  'a+b@example.org',
  "o'neil@choir.example.museum",
  'zoë@chœur.example',
  ' Alto@Example.ORG ',
  'a@example.xn--p1ai',
])('%j is an address', (text) => expect(isValidEmail(text)).toBe(true));

test.each([
  '',
  'alto',
  'a@b',
  'a@b.c',
  'a..b@example.org',
  'a@-example.org',
  'a b@example.org',
  'a@example.org, b@example.org',
  '<a@example.org>',
  'a@example.org\nBcc: b@example.org',
  `${'a'.repeat(250)}@example.org`,
])('%j is not', (text) => expect(isValidEmail(text)).toBe(false));

test('two spellings of one address are the same account', () => {
  expect(normalizeEmail(' ZOE\u0308@Example.org')).toBe('zoë@example.org');
});
