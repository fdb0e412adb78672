import { expect, test } from 'vitest';
import { pastedCode, typedCode } from './code-text';

test.each([
  ['k7', 'K7'],
  ['k7 m-2', 'K7M2'],
  ['ｋ７', 'K7'],
  ['K7M2QX9', 'K7M2QX'],
])('typing %s gives %s', (text, code) => {
  expect(typedCode(text)).toBe(code);
});

test.each([' k7m2qx\n', 'K7M 2QX', 'Your sign-in code is K7M2QX.', 'Sign-in code for alto22@example.com: K7M2QX'])(
  'pasting %j finds the code',
  (text) => {
    expect(pastedCode(text)).toBe('K7M2QX');
  },
);
