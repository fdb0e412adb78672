// A service worker for the pages below /tools. It only reads the copy that mf-tools/src/common/offline keeps,
// and only when the server fails or is slow, so a deploy is seen at once.

const CACHE = 'tools';
const KEPT = /\/assets\/|\/mf-manifest\.json$|^\/(remotes\.json|icon\.svg)$/;
/** A phone in a cellar may believe that it is online for minutes. */
const PATIENCE_MS = 3000;

addEventListener('install', () => void self.skipWaiting());

addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (request.mode === 'navigate') event.respondWith(freshOrKept(request, '/tools'));
  else if (KEPT.test(pathname)) event.respondWith(freshOrKept(request, pathname));
});

async function freshOrKept(request, path) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}
