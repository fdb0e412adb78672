import { create } from 'zustand';

/** How long the server may be silent before the app counts as offline, and how often it is then asked. */
const PATIENCE_MS = 5000;

export const useConnection = create<{ online: boolean }>(() => ({ online: true }));

let timer: ReturnType<typeof setTimeout> | undefined;

/** The browser says "offline" on a laptop without Wi-Fi even when the server runs on it, so ask the server. */
export async function checkConnection(): Promise<void> {
  // A page from the service worker's copy proves nothing, and a network may be there and lead nowhere.
  const isCopy = navigator.serviceWorker?.controller;
  const isTrusted = (): boolean => navigator.onLine && !isCopy;
  clearTimeout(timer);
  if (isCopy) timer = setTimeout(giveUp, PATIENCE_MS);
  const answers = isTrusted() || (await fetch('/healthz', { cache: 'no-store' }).then(Boolean, () => false));
  if (answers) clearTimeout(timer);
  // The connection may have come back while the request was failing.
  useConnection.setState({ online: answers || isTrusted() });
}

export function watchConnection(): void {
  for (const event of ['online', 'offline']) addEventListener(event, () => void checkConnection());
  void checkConnection();
}

function giveUp(): void {
  useConnection.setState({ online: false });
  void checkConnection();
}
