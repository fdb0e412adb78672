import { i18n, startSession } from '@stavelight/shared/runtime';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { BrowserRouter } from 'react-router';
import { FlashMessages } from './chrome/flash-messages';
import { OverlayOutlet } from './remotes/overlay-outlet';
import { watchConnection } from './routing/connection';
import { Router } from './routing/router';
import { followScans } from './scan/follow-scans';

export function start(): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root.');

  watchConnection();
  followScans();
  startSession();

  createRoot(root).render(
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
