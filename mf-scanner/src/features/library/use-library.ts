import { api, bus, flashGeneralFailure, refreshStatus } from '@stavelight/shared/runtime';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createLibrary, type LibraryState } from './library-store';

export function useLibrary(): LibraryState {
  const [store] = useState(() => createLibrary((page) => api.listSheets(page), flashGeneralFailure));

  useEffect(() => {
    const { reload } = store.getState();
    const refresh = (): void => {
      void reload();
      void refreshStatus();
    };
    refresh();
    // Another tab or device may have scanned or deleted something meanwhile.
    const onReturn = (): void => (document.hidden ? undefined : refresh());
    document.addEventListener('visibilitychange', onReturn);
    const stops = [bus.on('scan:started', () => void reload()), bus.on('scan:finished', () => void reload())];
    return () => {
      document.removeEventListener('visibilitychange', onReturn);
      for (const stop of stops) stop();
    };
  }, [store]);

  return useStore(store);
}
