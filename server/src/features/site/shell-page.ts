import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The parts of the shell's `index.html` that a prerendered page is put together from. */
export interface ShellPage {
  /** Its `meta` elements, but for the description, and its icons. */
  basics: string;
  /** Its script and its other links, such as the style sheet's. */
  app: string;
  /** The text of that style sheet. */
  css: string;
  /** Links that fetch the fonts for Latin letters early, so that the first paint has them. */
  fonts: string;
}

export async function readShellPage(webDir: string): Promise<ShellPage> {
  const html = await readFile(join(webDir, 'index.html'), 'utf8');
  const tags = html.match(/<(?:meta|link)\s[^>]*>|<script\s.*?<\/script>/gs) ?? [];
  const isBasic = (tag: string): boolean => /^<meta|rel="[\w-]*icon"/.test(tag);
  const sheets = tags.filter((tag) => tag.includes('rel="stylesheet"')).map((tag) => /href="(.*?)"/.exec(tag)?.[1]);
  const css = (await Promise.all(sheets.map((path = '') => readFile(join(webDir, path), 'utf8')))).join('');
  const fonts = css.match(/\/assets\/\w+-latin-wght[\w.-]+\.woff2/g) ?? [];
  return {
    basics: tags.filter((tag) => isBasic(tag) && !tag.includes('name="description"')).join(''),
    app: tags.filter((tag) => !isBasic(tag)).join(''),
    css,
    fonts: fonts.map((path) => `<link rel="preload" href="${path}" as="font" type="font/woff2" crossorigin>`).join(''),
  };
}

export function htmlDocument(language: string, head: string[], body: string): string {
  return `<!doctype html><html lang="${language}"><head>${head.join('')}</head><body>${body}</body></html>`;
}
