import { existsSync } from 'node:fs';
import { articlePath, paths } from '@stavelight/shared/contract';
import { expect, test } from 'vitest';
import { parseArticle, readArticles } from './read-articles';

const FIELDS = 'type: bio\ntitle: "Bach: a life"\ndescription: Short.\ndate: 2026-03-21';
const file = (fields) => `---\n${fields}\n---\n\nBorn in 1685.\n\n---\n\nDied in 1750.\n`;

test('an article is its fields and its markdown, also with Windows line ends', () => {
  expect(parseArticle('bach.md', file(FIELDS))).toEqual({
    slug: 'bach',
    type: 'bio',
    language: 'en',
    title: 'Bach: a life',
    description: 'Short.',
    keywords: [],
    created_at: '2026-03-21T00:00:00.000Z',
    thumbnail: null,
    video: null,
    content: 'Born in 1685.\n\n---\n\nDied in 1750.',
  });
  expect(parseArticle('bach.md', file(FIELDS).replaceAll('\n', '\r\n')).title).toBe('Bach: a life');
});

test.each([
  ['J. S. Bach.md', file(FIELDS), 'its name'],
  ['bach.md', 'Born in 1685.', 'must start with its fields'],
  ['bach.md', file(FIELDS.replace('03-21', '02-30')), 'at date'],
  ['bach.md', file(`${FIELDS}\nthumbnail: //example.org/bach.png`), 'a path on this site'],
  ['bach.md', file(`${FIELDS}\nkeywords: [organ`), 'line 5'],
])('a faulty file is named with its fault: %s %#', (name, text, fault) => {
  expect(() => parseArticle(name, text)).toThrow(new RegExp(`${name} cannot be used: .*${fault}`, 's'));
});

test('the articles link only to pages and pictures that exist', () => {
  const articles = Object.values(readArticles()).flat();
  const pages = [...Object.values(paths), ...articles.map(({ type, slug }) => articlePath(type, slug))];
  const targets = articles.flatMap(({ content, thumbnail, video }) => [
    ...[...content.matchAll(/\]\((\/[^)?#]*)/g)].map(([, path]) => path),
    ...[thumbnail, video].filter(Boolean),
  ]);
  const isFile = (path) => existsSync(new URL(`../../../../shell/public${path}`, import.meta.url));
  expect(targets.length).toBeGreaterThan(articles.length);
  expect(targets.filter((path) => !pages.includes(path) && !isFile(path))).toEqual([]);
});
