import { bus } from '@stavelight/shared/runtime';
import { useEffect } from 'react';
import { type InstallPrompt, useOffline } from './use-offline';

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
