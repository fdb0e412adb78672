import { useEffect } from 'react';

/** Keeps the screen on, because someone who sings along does not touch the phone for minutes. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    // Browsers offer it only on HTTPS and localhost.
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((sentinel) => sentinel?.release());
    const request = (): void => {
      release();
      // A phone that is saving its battery refuses, and the music plays all the same.
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    request();
    // The browser takes the lock away whenever the page is hidden.
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, [isWanted]);
}
