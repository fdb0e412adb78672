import { create } from 'zustand';

/** How long the server may be silent before the app counts as offline, and the pause before it is asked again. */
const PATIENCE_MS = 5000;
/** Once offline, a slow answer is better than none. */
const LONG_PATIENCE_MS = 30_000;

export const useConnection = create<{ online: boolean }>(() => ({ online: true }));

let latest = 0;

/** The browser says "offline" on a laptop without Wi-Fi even when the server runs on it, so ask the server. */
export async function checkConnection(): Promise<void> {
  const turn = ++latest;
  // A page from the service worker's copy proves nothing, and a network may be there and lead nowhere.
  const isCopy = navigator.serviceWorker?.controller;
  const isTrusted = (): boolean => navigator.onLine && !isCopy;
  const signal = AbortSignal.timeout(useConnection.getState().online ? PATIENCE_MS : LONG_PATIENCE_MS);
  const answers = isTrusted() || (await fetch('/healthz', { cache: 'no-store', signal }).then(Boolean, () => false));
  if (turn !== latest) return;
  // The connection may have come back while the request was failing.
  useConnection.setState({ online: answers || isTrusted() });
  if (isCopy && !answers) setTimeout(() => turn === latest && void checkConnection(), PATIENCE_MS);
}

export function watchConnection(): void {
  for (const event of ['online', 'offline']) addEventListener(event, () => void checkConnection());
  void checkConnection();
}
