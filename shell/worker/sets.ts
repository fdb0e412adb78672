import { download, fill } from './download';
import { changeLedger, readLedger } from './ledger';
import type { Release } from './release';

declare const self: ServiceWorkerGlobalScope;

const PREFIX = 'stavelight-app-';

/** Such a name carries a hash of the content, so a copy from any set will do. */
export function isHashed(url: string): boolean {
  return /\/assets\/[^/]+$/.test(url);
}

/** Without a set, from any. Undefined also where storage is blocked. */
export function findInSet(url: string, set?: string): Promise<Response | undefined> {
  return caches.match(url, { ignoreVary: true, ...(set && { cacheName: PREFIX + set }) }).catch(() => undefined);
}

export async function holdsAll(set: string, urls: string[]): Promise<boolean> {
  return (await Promise.all(urls.map((url) => findInSet(url, set)))).every(Boolean);
}

/** Downloads only the files that no other set has. */
export async function storeSet({ id, documents, files }: Release): Promise<void> {
  const cache = await caches.open(PREFIX + id);
  await fill(cache, files, async (url) =>
    isHashed(url) ? ((await findInSet(url)) ?? download(url)) : download(url, 'no-cache'),
  );
  await Promise.all(documents.map(({ url, response }) => cache.put(url, response)));
}

/** Removes every set but the current one, those of open tabs, and the one being downloaded. */
export async function removeUnusedSets(downloading: string | undefined): Promise<void> {
  const ledger = await readLedger();
  for (const tab of Object.keys(ledger.tabs)) {
    if (!(await self.clients.get(tab))) await changeLedger(({ tabs }) => delete tabs[tab]);
  }
  for (const name of await caches.keys()) {
    const used = [ledger.current, downloading, ...Object.values(ledger.tabs)];
    if (name.startsWith(PREFIX) && !used.includes(name.slice(PREFIX.length))) await caches.delete(name);
  }
}
