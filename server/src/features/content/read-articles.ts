import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ARTICLE_TYPES, type Article, type Language, localPathOrHome } from '@stavelight/shared/contract';
import { z } from 'zod';
import { errorMessage } from '../../platform/error-code';
import { readFrontMatter } from '../../platform/front-matter';
import { OperatorError } from '../../platform/operator-error';

/** The build copies this folder beside the bundle. */
const FOLDER = new URL('./articles/', import.meta.url);

/** The Content-Security-Policy would refuse a picture or a video from anywhere else. */
const localFile = z
  .string()
  .refine((path) => localPathOrHome(path) === path, 'must be a path on this site')
  .nullable()
  .default(null);

const frontMatter = z.strictObject({
  type: z.enum(ARTICLE_TYPES),
  title: z.string().min(1),
  description: z.string().min(1),
  keywords: z.array(z.string()).default([]),
  date: z.iso.date(),
  thumbnail: localFile,
  video: localFile,
});

/** The rest is the original's. */
const translatedFields = frontMatter.pick({ title: true, description: true, keywords: true });

/** Newest first. Every language has all articles: the English one stands in for a missing translation. */
export function readArticles(folder = FOLDER): Record<Language, Article[]> {
  const originals = readFiles(folder)
    .map(([name, text]) => parseArticle(name, text))
    .toSorted((a, b) => b.created_at.localeCompare(a.created_at) || a.slug.localeCompare(b.slug));

  function translate(language: Language): Article[] {
    const translations = readFiles(new URL(`${language}/`, folder)).map(([name, text]) => {
      const translation = parseFile(`${language}/${name}`, text, translatedFields);
      if (originals.some(({ slug }) => slug === translation.slug)) return { ...translation, language };
      throw fault(`${language}/${name}`, 'there is no English article of that name.');
    });
    return originals.map((article) => ({ ...article, ...translations.find(({ slug }) => slug === article.slug) }));
  }
  return { en: originals, de: translate('de') };
}

export function parseArticle(fileName: string, text: string): Article {
  const { date, ...fields } = parseFile(fileName, text, frontMatter);
  return { ...fields, language: 'en', created_at: new Date(date).toISOString() };
}

function readFiles(folder: URL): [name: string, text: string][] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.md')) : [];
  return names.map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]);
}

function parseFile<Fields>(
  path: string,
  text: string,
  fields: z.ZodType<Fields>,
): Fields & Pick<Article, 'slug' | 'content'> {
  const slug = /^([a-z0-9-]+)\.md$/.exec(basename(path))?.[1];
  if (!slug) throw fault(path, 'its name may hold only small letters, digits and hyphens.');
  try {
    return { slug, ...readFrontMatter(text, fields) };
  } catch (error) {
    throw fault(path, errorMessage(error));
  }
}

function fault(path: string, cause: string): OperatorError {
  return new OperatorError(`The article ${path} cannot be used: ${cause}`);
}
