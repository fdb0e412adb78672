import { expect, test } from 'vitest';
import { ApiError } from '../../contract';
import { createI18n, failureText, sentenceText } from '..';

const i18n = createI18n();
await i18n.setLanguage('de');
const { t } = i18n;

test.each([
  ['The PDF has 31 pages; the limit is 30.', 'Das PDF hat 31 Seiten, erlaubt sind 30.'],
  ['"$& No. 1.png" has 80.5 megapixels; the limit is 64.', '„$& No. 1.png“ hat 80,5 Megapixel, erlaubt sind 64.'],
  ['"a.xml" could not be imported. The file is empty.', '„a.xml“ ließ sich nicht importieren. Die Datei ist leer.'],
  [
    '"a.jpg" needs 600 MB to open as a progressive JPEG; the limit is 500. Save it smaller, or as an ordinary JPEG.',
    '„a.jpg“ braucht in diesem Format 600 MB, erlaubt sind 500. Speichere das Bild kleiner oder als gewöhnliches JPEG.',
  ],
  ['nickname: Use at most 40 characters.', 'Gib höchstens 40 Zeichen ein.'],
  ['A newer server said this. The file is empty.', 'A newer server said this. Die Datei ist leer.'],
  ['$t(product) {{text}}', '$t(product) {{text}}'],
])('%s', (english, german) => {
  expect(sentenceText(t, english)).toBe(german);
  expect(sentenceText(createI18n().t, english)).toBe(english);
});

test('a refusal is explained in German', () => {
  expect(failureText(t, new ApiError('not_found', 'This sheet has no such page.'))).toBe(
    'Diese Seite hat das Stück nicht.',
  );
  expect(failureText(t, new ApiError('rate_limited', '', { retry_after_seconds: 90 }))).toContain('2 Minuten');
});

test('a minor key is written in lower case', () => {
  expect(t('notation:key.minor', { tonic: 'Fis' })).toBe('fis-Moll');
});

test('if a namespace cannot be fetched, the language stays', async () => {
  const other = createI18n();
  await other.addMessages('tools', { messages: {}, translations: { de: () => Promise.reject(new Error('offline')) } });
  await expect(other.setLanguage('de')).rejects.toThrow('offline');
  expect(other.t('actions.back')).toBe('Back');
});
