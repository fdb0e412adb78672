import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import help from './locales/en/help.json';
import landing from './locales/en/landing.json';
import legal from './locales/en/legal.json';

type Remote = RemoteModule<'marketing'>;

export const screens: Remote['screens'] = {
  'scanner-landing': lazy(async () => ({ default: (await import('./features/landing/hero')).Hero })),
  help: lazy(async () => ({ default: (await import('./features/help/help-screen')).HelpScreen })),
  terms: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).TermsScreen })),
  privacy: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).PrivacyScreen })),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en: { ...landing, help, legal } };
