import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PrerenderedSite, Prerenderer, SiteInput } from '@stavelight/shared/contract';
import { readArticles } from '../content';

export const REMOTE_PATH = '/remotes/marketing';

export interface Pages extends PrerenderedSite {
  /** What the pages need besides the shell's own style sheet. */
  css: string;
}

/** Loads the renderer from the built marketing remote. Undefined where there is none, as under `npm run dev`. */
export async function openPages(webDir: string, input: Omit<SiteInput, 'articles'>): Promise<Pages | undefined> {
  const file = (name: string): string => join(webDir, REMOTE_PATH, 'prerender', name);
  if (!existsSync(file('render.cjs'))) return undefined;
  const { openSite }: Prerenderer = createRequire(import.meta.url)(file('render.cjs'));
  const site = await openSite({ ...input, articles: readArticles() });
  return { ...site, css: await readFile(file('render.css'), 'utf8') };
}
