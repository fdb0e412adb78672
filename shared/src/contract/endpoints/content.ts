import type { Endpoint } from './endpoint';

export const contentEndpoints = {
  articles: { method: 'GET', path: '/onboarding/articles/' },
  article: { method: 'GET', path: '/onboarding/articles/:id/' },
} as const satisfies Record<string, Endpoint>;
