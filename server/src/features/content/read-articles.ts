import { readdirSync, readFileSync } from 'node:fs';
import { ARTICLE_TYPES, type Article, localPathOrHome } from '@stavelight/shared/contract';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { errorMessage } from '../../platform/error-code';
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

/** Newest first. */
export function readArticles(): Article[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith('.md'))
    .map((name) => parseArticle(name, readFileSync(new URL(name, FOLDER), 'utf8')))
    .toSorted((a, b) => b.created_at.localeCompare(a.created_at) || a.slug.localeCompare(b.slug));
}

export function parseArticle(fileName: string, text: string): Article {
  const fault = (cause: string): OperatorError => new OperatorError(`The article ${fileName} cannot be used: ${cause}`);

  const slug = /^([a-z0-9-]+)\.md$/.exec(fileName)?.[1];
  if (!slug) throw fault('its name may hold only small letters, digits and hyphens.');
  const [, header, content = ''] = /^\uFEFF?---\r?\n(.*?)\r?\n---\r?\n(.*)$/s.exec(text) ?? [];
  if (!header) throw fault('it must start with its fields between two lines of "---".');

  try {
    const { date, ...fields } = frontMatter.parse(parseYaml(header));
    return { slug, ...fields, created_at: new Date(date).toISOString(), content: content.trim() };
  } catch (error) {
    throw fault(error instanceof z.ZodError ? z.prettifyError(error) : errorMessage(error));
  }
}
