import { create } from 'zustand';

export const useConnection = create<{ online: boolean }>(() => ({ online: true }));

/** The browser says "offline" on a laptop without Wi-Fi even when the server runs on it, so ask the server. */
export async function checkConnection(): Promise<void> {
  const answers = navigator.onLine || (await fetch('/healthz', { cache: 'no-store' }).then(Boolean, () => false));
  // The connection may have come back while the request was failing.
  useConnection.setState({ online: answers || navigator.onLine });
}

export function watchConnection(): void {
  for (const event of ['online', 'offline']) addEventListener(event, () => void checkConnection());
  void checkConnection();
}
