import { expect, test } from 'vitest';
import { readConfig } from '../../config';

test('the public pages name nobody and quote nobody unless the operator does', () => {
  expect(readConfig({}).site).toEqual({
    operator_name: null,
    operator_address: null,
    footer_links: [],
    testimonials: [],
  });
});

test.each([
  ['FOOTER_LINKS', 'Ideas=https://example.org'],
  ['FOOTER_LINKS', '[{"name": "Ideas", "url": "javascript:void 0"}]'],
  ['TESTIMONIALS', '[{"quote": "Said by nobody"}]'],
])('%s=%s is refused with an example', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(`The setting ${name} must be a JSON list such as [{"name"`);
});
