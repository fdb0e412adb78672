import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formats } from '../../shared/src/i18n/german/formats';
import { compare, flatten, isDefined, keysIn, ROOT, read, sourceFiles } from './messages.mjs';

const FILES = sourceFiles();
const FORMATS = [...Object.keys(formats), 'number'];
const inLanguage = (language) =>
  FILES.filter((path) => path.includes(`/locales/${language}/`) && path.endsWith('.json'));
const german = (path) => path.replace('/locales/en/', '/locales/de/');
const load = async (path) => (await import(join(ROOT, path))).default;

const REMOTES = FILES.filter((path) => /^mf-.*\/locales\/en\/index\.ts$/.test(path));
const remoteOf = (path) => /^mf-(\w+)/.exec(path)?.[1];

/** A remote's messages are one namespace. In `shared` and the shell each file is one. */
const ENGLISH = Object.fromEntries([
  ...(await Promise.all(REMOTES.map(async (path) => [remoteOf(path), await load(path)]))),
  ...inLanguage('en')
    .filter((path) => !remoteOf(path))
    .map((path) => [basename(path, '.json'), JSON.parse(read(path))]),
]);

describe('German is complete', () => {
  test('it has the same files', () => {
    expect(inLanguage('en').length).toBeGreaterThan(REMOTES.length);
    expect(new Set(inLanguage('de'))).toEqual(new Set(inLanguage('en').map(german)));
  });

  test.each(inLanguage('en'))('%s', (path) => {
    expect(compare(JSON.parse(read(path)), JSON.parse(read(german(path))), FORMATS)).toEqual([]);
  });

  test.each(REMOTES)('%s loads the same messages in both languages', async (path) => {
    expect(compare(await load(path), await load(german(path)), FORMATS)).toEqual([]);
  });

  test('every namespace of shared is loaded', async () => {
    const files = inLanguage('en').filter((path) => path.startsWith('shared/'));
    const loaded = Object.keys(await load('shared/src/i18n/locales/de/index.ts'));
    expect(new Set(loaded)).toEqual(new Set(files.map((path) => basename(path, '.json'))));
  });
});

const KNOWN = Object.fromEntries(
  Object.entries(ENGLISH).map(([name, messages]) => [name, [...flatten(messages).keys()]]),
);
const SHARED = Object.keys(KNOWN)
  .filter((name) => !REMOTES.some((path) => remoteOf(path) === name))
  .map((name) => `${name}:`);
const CODE = FILES.filter((path) => /^(mf-|shell|shared).*\.tsx?$/.test(path));

/** Where a file's own `t` looks, such as `account:` or `account:billing.`. */
function declaredScopes(path) {
  const calls = read(path).matchAll(/useTranslation\('([\w-]+)'(?:, \{ keyPrefix: '([\w.-]+)')?/g);
  return [...calls].map(([, namespace, prefix]) => `${namespace}:${prefix ? `${prefix}.` : ''}`);
}

/** A file that gets its `t` from elsewhere may have any scope of its package. */
function scopesOf(path) {
  const remote = remoteOf(path);
  if (!remote) return SHARED;
  const own = declaredScopes(path);
  if (own.length > 0 && !/use\w+Text\(/.test(read(path))) return own;
  const borrowed = /use\w+Text\(/.test(read(path)) ? SHARED.filter((scope) => scope !== 'common:') : [];
  return [...own, ...borrowed, ...PREFIXED.filter((scope) => scope.startsWith(`${remote}:`)), `${remote}:`];
}
const PREFIXED = CODE.flatMap(declaredScopes).filter((scope) => scope.endsWith('.'));

test('every key that the code names exists', () => {
  const uses = CODE.flatMap((path) => keysIn(read(path), Object.keys(KNOWN)).map((key) => ({ path, key })));
  const exists = (fullKey) => {
    const [, namespace, key] = /^([\w-]+):(.*)$/s.exec(fullKey);
    return isDefined(key, KNOWN[namespace] ?? []);
  };
  const unknown = uses.filter(({ path, key }) =>
    /^[\w-]+:/.test(key) ? !exists(key) : !scopesOf(path).some((scope) => exists(scope + key)),
  );
  expect(uses.length).toBeGreaterThan(1000);
  expect(unknown.map(({ path, key }) => `${path}: ${key}`)).toEqual([]);
});

test('every refusal of the server and every remark of a reader has a German sentence', () => {
  const { failures } = ENGLISH.common;
  const refusals = FILES.filter((path) => path.startsWith('server/src/features/'))
    .flatMap((path) => [...read(path).matchAll(/new ApiError\(\s*'(\w+)',\s*(['`])(.+?)\2/g)])
    // These codes have a message of their own, and no page calls a webhook.
    .filter(
      ([, code, , text]) =>
        !(code in failures) && !['rate_limited', 'code_expired'].includes(code) && !text.includes(' header '),
    )
    .map((match) => match[3]);
  const remarks = FILES.filter((path) => /^shared\/src\/(abc|musicxml)-reader\//.test(path))
    .flatMap((path) => [...read(path).matchAll(/(?<!\w)(['`])([A-Z](?:(?!\1).)* (?:(?!\1).)*\.)\1/g)])
    .map((match) => match[2]);
  const sentences = [...refusals, ...remarks].map((text) => text.replace(/\$\{[^}]*\}/g, '7'));
  expect(Math.min(refusals.length, remarks.length)).toBeGreaterThan(20);
  expect(sentences.filter((text) => /[a-z]/.test(text) && formats.german(text) === text)).toEqual([]);
});

describe('the checks notice', () => {
  const english = { a: { title: 'Bar {{number}}' }, bars_one: 'One bar', bars_other: '{{count}} bars' };
  const right = { a: { title: 'Takt {{number, decimal}}' }, bars_one: '{{count}} Takt', bars_other: '{{count}} Takte' };

  test.each([
    [{}, []],
    [{ a: {} }, ['a.title is missing']],
    [{ b: 'Mehr' }, ['b is not in English']],
    [{ a: { title: 'Takt {{nummer}}' } }, ['a.title has [nummer] for [number]']],
    [{ a: { title: '<b>Takt</b> {{number}}' } }, ['a.title has [b, number] for [number]']],
    [{ a: { title: 'Takt {{number, roman}}' } }, ['a.title asks for the unknown format roman']],
    [{ bars_one: ' ' }, ['bars_one is empty']],
    [{ bars_other: 'Takte' }, ['bars_other has [] for [count]']],
  ])('%j', (change, problems) => {
    expect(compare(english, { ...right, ...change }, FORMATS)).toEqual(problems);
  });

  test('a plural with one form', () => {
    expect(compare({ n_one: 'x' }, { n_one: 'y' }, [])).toEqual(['n_one lacks a plural form']);
  });

  test('a key in code that no message has', () => {
    const code = `t('a.title'); t('a.titel'); t(\`a.\${x}\`); t(\`b.\${x}\`); t(on ? 'bars' : 'bar'); flash({ key: 'ns:c.d' })`;
    const missing = keysIn(code, ['ns']).filter((key) => !isDefined(key, [...flatten(english).keys()]));
    expect(missing).toEqual(['a.titel', `b.\${x}`, 'bar', 'ns:c.d']);
  });
});
