import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import en from './locales/en.json';

type Remote = RemoteModule<'marketing'>;

export const screens: Remote['screens'] = {
  'scanner-landing': lazy(async () => ({ default: (await import('./features/landing/hero')).Hero })),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en };
