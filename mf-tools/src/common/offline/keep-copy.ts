import { paths } from '@stavelight/shared/contract';

/** `shell/public/tools-worker.js` reads this cache. */
const CACHE = 'tools';
const WORKER = '/tools-worker.js';

/** Stores the shell and this remote as the server has them now, so that a tool opens without a network. */
export async function keepCopy(): Promise<void> {
  const [page, remotes, icon] = await Promise.all([get(paths.tools), get('/remotes.json'), get('/icon.svg')]);
  const manifest = await get(((await remotes.clone().json()) as { tools: string }).tools);
  const names = (await (await get(new URL('files.json', manifest.url).href)).json()) as string[];
  const assets = [...(await assetsOf(page.clone())), ...names.map((name) => new URL(name, manifest.url).href)];

  const cache = await caches.open(CACHE);
  const before = (await cache.keys()).map(({ url }) => url);
  // The hashed files come first, so that a download which breaks off leaves the last copy whole.
  await cache.addAll([...new Set(assets)].filter((url) => !before.includes(url)));
  const entries = [manifest, remotes, icon, page];
  await Promise.all(entries.map((response) => cache.put(response.url, response)));
  const needed = new Set([...assets, ...entries.map(({ url }) => url)]);
  await Promise.all(before.filter((url) => !needed.has(url)).map((url) => cache.delete(url)));

  // A scope is a prefix, so this one also holds `/tools-tuner`.
  await navigator.serviceWorker.register(WORKER, { scope: paths.tools });
}

/** The hashed files that a page names, and the fonts of its style sheets. */
async function assetsOf(response: Response): Promise<string[]> {
  const named = (await response.text()).match(/\/assets\/[\w.-]+/g) ?? [];
  const urls = named.map((path) => new URL(path, response.url).href);
  const fonts = urls.filter((url) => url.endsWith('.css')).map(async (url) => assetsOf(await get(url)));
  return [...urls, ...(await Promise.all(fonts)).flat()];
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}
