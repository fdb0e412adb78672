import { api, bus, flashGeneralFailure, refreshStatus } from '@stavelight/shared/runtime';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createLibrary, type LibraryState } from './library-store';
import { useFilter } from './use-filter';

const TYPING_PAUSE_MS = 200;

export function useLibrary(): LibraryState {
  const [store] = useState(() => createLibrary((page, query) => api.listSheets(page, query), flashGeneralFailure));

  const filter = useFilter();
  useEffect(() => {
    const { show, status, filter: shown } = store.getState();
    const isTyping = status !== 'loading' && filter.search !== shown.search;
    const timer = setTimeout(() => void show(filter), isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [store, filter]);

  useEffect(() => {
    const { reload } = store.getState();
    const refresh = (): void => {
      void reload();
      void refreshStatus();
    };
    void refreshStatus();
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
