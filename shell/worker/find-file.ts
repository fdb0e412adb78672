import { readLedger } from './ledger';
import { findInSet, isHashed } from './sets';
import { findSample, isSample } from './sounds';

/** Whether it may be a file of the shell or of a remote. The API's answers never pass through the worker. */
export function isOurs({ origin, pathname }: URL): boolean {
  if (origin === location.origin && pathname.startsWith('/api/')) return false;
  const isCode = isHashed(pathname) && /\.(js|css|woff2|svg)$/.test(pathname);
  if (origin !== location.origin) return isCode || pathname.endsWith('manifest.json');
  return isCode || isSample(pathname) || /\.(json|svg)$/.test(pathname);
}

export async function findFile({ request, clientId }: FetchEvent, { href, pathname }: URL): Promise<Response> {
  if (isSample(pathname)) return findSample(request);
  if (isHashed(pathname)) return (await findInSet(href)) ?? fetch(request);
  // These change under one address, so a tab gets those of its own set, whatever the server has by now.
  const set = (await readLedger()).tabs[clientId];
  return (set && (await findInSet(href, set))) || fetch(request);
}
