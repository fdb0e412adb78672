import { i18n, platform, startLanguage, startSession, track } from '@stavelight/shared/runtime';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { BrowserRouter } from 'react-router';
import { FlashMessages } from './chrome/flash-messages';
import { watchOffline } from './offline/prepare-offline';
import { OverlayOutlet } from './remotes/overlay-outlet';
import { watchConnection } from './routing/connection';
import { Router } from './routing/router';
import { followScans } from './scan/follow-scans';

export async function start(): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root.');

  watchConnection();
  watchOffline();
  addEventListener('error', ({ error }) => trackError(error));
  followScans();
  startSession();
  if (platform.isNative) (await import('./native')).startNative();
  await startLanguage();

  createRoot(root, { onCaughtError }).render(
    <StrictMode>
      <I18nextProvider i18n={i18n}>
        {/* As a transition, a change of address would lag behind the session that the guard reads with it. */}
        <BrowserRouter useTransitions={false}>
          <Router />
          <OverlayOutlet />
          <FlashMessages />
        </BrowserRouter>
      </I18nextProvider>
    </StrictMode>,
  );
}

function onCaughtError(error: unknown): void {
  console.error(error);
  trackError(error);
}

/** Only its kind: a message can quote what the user wrote. */
function trackError(error: unknown): void {
  track('error', { kind: error instanceof Error ? error.name : 'unknown' });
}
