import { isApiError } from '@stavelight/shared/contract';
import { renewCopies } from '@stavelight/shared/offline';
import { api, bus, flashGeneralFailure, refreshStatus } from '@stavelight/shared/runtime';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { createLibrary, type LibraryState } from './library-store';
import { useFilter } from './use-filter';
import { type Silence, useSilence } from './use-silence';

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 15_000;

export function useLibrary(): LibraryState & { silence: Silence } {
  const { silence, watch } = useSilence();
  const [store] = useState(() => createLibrary((page, query) => watch(api.listSheets(page, query)), reportFailure));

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
    for (const event of ['online', 'offline']) addEventListener(event, refresh);
    const stops = [bus.on('scan:started', () => void reload()), bus.on('scan:finished', () => void reload())];
    return () => {
      document.removeEventListener('visibilitychange', onReturn);
      for (const event of ['online', 'offline']) removeEventListener(event, refresh);
      for (const stop of stops) stop();
    };
  }, [store]);

  const library = useStore(store);
  const { status, sheets, more, reload } = library;
  const isWaiting = status === 'failure' && silence !== 'none';
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [isWaiting, reload]);

  const isWhole = more === 'none' && library.filter.search.trim() === '';
  useEffect(() => {
    if (status === 'data') void renewCopies(sheets, isWhole);
  }, [status, sheets, isWhole]);

  return { ...library, silence };
}

/** A lost connection is told in the list's place. */
function reportFailure(error: unknown): void {
  if (!isApiError(error, 'network')) flashGeneralFailure();
}
