import { expect, test } from 'vitest';
import { descriptionRuns } from './description';

test.each([
  ['Hear it (https://example.com/a?b=1).', 'Hear it ([https://example.com/a?b=1]).'],
  ['Slowly <SCRIPT src=x>alert(1)</script >and <b>softly</b>', 'Slowly and <b>softly</b>'],
  ['Unclosed <script>alert(1)', 'Unclosed'],
  ['javascript:alert(1) http://', 'javascript:alert(1) http://'],
])('%s', (description, expected) => {
  expect(
    descriptionRuns(description)
      .map(({ text, isLink }) => (isLink ? `[${text}]` : text))
      .join(''),
  ).toBe(expected);
});
