import { WORKER_PATH } from '@stavelight/shared/contract';
import { askWorker } from '@stavelight/shared/offline';
import { platform } from '@stavelight/shared/runtime';
import { isInstalled } from './is-installed';
import { UpdateStrip } from './update-strip';
import { useOffline } from './use-offline';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const CHECK_ON_RETURN_AFTER_MS = 5 * 60 * 1000;
/** The tools' calculators and the training play it. */
const PIANO = { bank: '/sounds/fluid', instruments: ['piano'] };

let checkedAtMs = 0;
let hasOffered = false;

/** Has the service worker store the app, and look for a new release now and then. Rejects where there can be no worker. */
export async function keepApp(): Promise<void> {
  // On Android, Capacitor writes its bridge into the page as it passes by, and a stored page would lack it.
  if (platform.isNative || !IS_BUILT) throw new Error('No service worker is used here.');
  useOffline.setState({ status: 'storing' });
  // Registering again needs no network, but waits behind an update check that hangs.
  if (!navigator.serviceWorker.controller?.scriptURL.endsWith(WORKER_PATH))
    await navigator.serviceWorker.register(WORKER_PATH);
  // Only here: in a tab, Firefox would ask the user.
  if (isInstalled()) void navigator.storage.persist();

  addEventListener('online', () => void check());
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() - checkedAtMs > CHECK_ON_RETURN_AFTER_MS) void check();
  });
  await check();
}

async function check(): Promise<void> {
  checkedAtMs = Date.now();
  // What is stored already is known at once, whereas the question for a new release may hang.
  const hasSounds = askWorker('keep-sounds', PIANO);
  void hasSounds.then((isReady) => useOffline.setState({ status: isReady ? 'ready' : 'failed' }));

  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const entries = loaded.filter((url) => /\/assets\/(main|remote-entry)\.\w+\.js$/.test(url));
  const copy = await askWorker('keep-app', { entries });
  if (copy?.hasUpdate && !hasOffered) {
    hasOffered = true;
    useOffline.setState({ updateStrip: <UpdateStrip /> });
  }
  if (copy?.isComplete && (await retireToolsWorker())) await askWorker('keep-app', { entries });
}

/**
 * Version 0.1 had a worker and a cache for the pages below `/tools`. Its narrower scope wins over this one's, so it
 * has to go, but only once the new copy is complete. Returns whether it was there.
 */
async function retireToolsWorker(): Promise<boolean> {
  const old = (await navigator.serviceWorker.getRegistrations()).find(({ scope }) => scope.endsWith('/tools'));
  await old?.unregister();
  await caches.delete('tools');
  return old !== undefined;
}
