/** Leaves connections free for the page, of the six that HTTP/1.1 allows. */
const AT_ONCE = 3;
const TIMEOUT_MS = 120_000;

/** Adds the files that the cache lacks, so a download that broke off goes on where it stopped. */
export async function fill(
  cache: Cache,
  urls: string[],
  get: (url: string) => Promise<Response> = download,
): Promise<void> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = urls.filter((url) => !held.has(url));
  const work = async (): Promise<void> => {
    for (let url = missing.pop(); url; url = missing.pop()) await cache.put(url, await get(url));
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

export async function download(url: string, cache: RequestCache = 'default'): Promise<Response> {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });
  // Some hosts answer a missing file with their front page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${url} answered ${response.status}.`);
  return response;
}
