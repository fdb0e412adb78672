import type { RemoteModule } from '@stavelight/shared/runtime';
import { lazy } from 'react';
import en from './locales/en';

type Remote = RemoteModule<'marketing'>;

export const screens: Remote['screens'] = {
  'scanner-landing': lazy(async () => ({ default: (await import('./features/landing/landing-screen')).LandingScreen })),
  topic: lazy(async () => ({ default: (await import('./features/topics/topic-screen')).TopicScreen })),
  help: lazy(async () => ({ default: (await import('./features/help/help-screen')).HelpScreen })),
  terms: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).TermsScreen })),
  privacy: lazy(async () => ({ default: (await import('./features/legal/legal-screens')).PrivacyScreen })),
  articles: lazy(async () => ({ default: (await import('./features/articles/articles-screen')).ArticlesScreen })),
  article: lazy(async () => ({ default: (await import('./features/articles/article-screen')).ArticleScreen })),
  newsletter: lazy(async () => ({
    default: (await import('./features/newsletter/newsletter-screen')).NewsletterScreen,
  })),
  'quiz-generator': lazy(async () => ({ default: (await import('./features/video/video-screen')).VideoScreen })),
};

export const overlays: Remote['overlays'] = {};

export const messages: Remote['messages'] = { en };
export const translations: Remote['translations'] = { de: () => import('./locales/de') };
