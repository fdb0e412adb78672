import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import articles from './locales/en/articles.json';
import help from './locales/en/help.json';
import landing from './locales/en/landing.json';
import legal from './locales/en/legal.json';

type Remote = RemoteModule<'marketing'>;

export const screens: Remote['screens'] = {
  'scanner-landing': lazy(async () => ({ default: (await import('./features/landing/landing-screen')).LandingScreen })),
  help: lazy(async () => ({ default: (await import('./features/help/help-screen')).HelpScreen })),
  terms: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).TermsScreen })),
  privacy: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).PrivacyScreen })),
  articles: lazy(async () => ({ default: (await import('./features/articles/articles-screen')).ArticlesScreen })),
  article: lazy(async () => ({ default: (await import('./features/articles/article-screen')).ArticleScreen })),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en: { ...landing, articles, help, legal } };
