import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import en from './locales/en.json';

type Remote = RemoteModule<'account'>;

export const screens: Remote['screens'] = {
  'email-auth': lazy(async () => ({ default: (await import('./features/sign-in/email-auth-screen')).EmailAuthScreen })),
};

export const overlays: Remote['overlays'] = {
  'sign-in': lazy(async () => ({ default: (await import('./features/sign-in/sign-in-dialog')).SignInDialog })),
};

export const messages: Remote['messages'] = { en };
