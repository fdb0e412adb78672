import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type ConfigResponse, LANGUAGES, type PageVisit } from '@stavelight/shared/contract';
import { errorMessage } from '../../platform/error-code';
import { OperatorError } from '../../platform/operator-error';
import { robots, sitemap } from './crawler-files';
import { openPages } from './open-pages';
import { htmlDocument, readShellPage } from './shell-page';

/** Lists what was written, so that writing again removes a page that no longer exists, and nothing else. */
const INVENTORY = 'stavelight-site.txt';

/** React escapes the quotes in a page's text, so only an attribute matches. */
const TAG_ADDRESS = /\/(?<=(?:\s(?:href|src|poster)="|[sS]rcSet="(?:[^"]*,\s*)?)\/)(?!\/)[^"\s,#?]*/g;
const STYLE_ADDRESS = /(?<=url\(["']?)\/(?!\/)[^"')]*/g;

export interface SiteOrder {
  folder: string;
  webDir: string;
  /** Where the folder will be published, perhaps with a path, and where the app runs. No trailing slashes. */
  url: string;
  appUrl: string;
  settings: ConfigResponse;
}

/** Writes the public pages as plain files, which have no script and need no server of ours. */
export async function writeSite({ folder, webDir, url, appUrl, settings }: SiteOrder): Promise<string> {
  const pages = await openPages(webDir, { config: settings, appUrl });
  if (!pages) throw new OperatorError('The public pages have not been built. Run "npm run build" first.');
  const shell = await readShellPage(webDir);
  const basePath = new URL(url).pathname.replace(/\/$/, '');
  const assets = new Set(['/third-party-notices.txt']);

  const relocate = (path: string): string => {
    if (!path.endsWith('/')) assets.add(path);
    return basePath + path;
  };
  const css = (shell.css + pages.css).replace(STYLE_ADDRESS, relocate);

  const draw = (visit: PageVisit): string => {
    const { head, body } = pages.render(url, visit);
    const card = /property="og:image" content="(.*?)"/.exec(head)?.[1];
    if (card) assets.add(card.slice(url.length));
    const top = (shell.basics + shell.fonts + head).replace(TAG_ADDRESS, relocate);
    return htmlDocument(visit.language, [top, `<style>${css}</style>`], body.replace(TAG_ADDRESS, relocate));
  };

  const visits = LANGUAGES.flatMap((language) => pages.paths.map((path) => ({ path, language })));
  const texts = new Map([
    ...visits.map((visit) => [`${pages.addressOf(visit.path, visit.language)}index.html`, draw(visit)] as const),
    ['/404.html', draw({ path: '/404', language: 'en' })],
    ['/sitemap.xml', sitemap(pages, url)],
    ['/robots.txt', robots(url)],
  ]);

  await clearFolder(folder);
  await writeFile(join(folder, INVENTORY), [...texts.keys(), ...assets].join('\n'));
  for (const [path, text] of texts) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  for (const path of assets) await cp(join(webDir, path), join(folder, path));
  return `Wrote ${visits.length} pages to ${folder}, for ${url}/. They lead to the app at ${appUrl}.`;
}

async function clearFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw new OperatorError(`The site cannot be written to ${folder}: ${errorMessage(error)}`);
  });
  const names = await readdir(folder);
  if (!names.includes(INVENTORY)) {
    if (names.every((name) => name.startsWith('.'))) return;
    throw new OperatorError(`${folder} holds files that this command did not write. Choose an empty folder.`);
  }
  const written = (await readFile(join(folder, INVENTORY), 'utf8')).split('\n');
  // Joined to the root first, so that no line can name a file outside the folder.
  for (const path of written.filter(Boolean)) await rm(join(folder, join('/', path)), { force: true });
}
