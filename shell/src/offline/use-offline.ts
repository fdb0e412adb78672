import { bus } from '@stavelight/shared/runtime';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

interface Offline {
  /** Of the app's copy on this device. */
  status?: 'storing' | 'ready' | 'failed' | 'unsupported';
  /** Only Chromium has one. */
  installPrompt?: InstallPrompt;
  /** The offer to reload. It is handed over whole, so that its code stays out of the first download. */
  updateStrip?: ReactNode;
}

export const useOffline = create<Offline>(() => ({}));

export function watchOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the play bar.
    event.preventDefault();
    useOffline.setState({ installPrompt: event as InstallPrompt });
  });
  // Starting removes the copies of whoever has left.
  bus.on('session:ended', start);
}

/** Render it beside a screen of the app: nothing is downloaded before that screen is up, nor for a public page. */
export function PrepareOffline(): null {
  useEffect(start, []);
  return null;
}

function start(): void {
  import(/* webpackChunkName: "offline" */ './start-offline').then(
    ({ startOffline }) => startOffline(),
    () => undefined,
  );
}
