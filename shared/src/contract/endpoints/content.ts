import type { Endpoint } from './endpoint';

export const contentEndpoints = {
  articles: { method: 'GET', path: '/onboarding/articles/' },
  article: { method: 'GET', path: '/onboarding/articles/:id/' },
  subscribeNewsletter: { method: 'POST', path: '/newsletter/subscribe/' },
  confirmNewsletter: { method: 'POST', path: '/newsletter/confirm/' },
  unsubscribeNewsletter: { method: 'POST', path: '/newsletter/unsubscribe/' },
} as const satisfies Record<string, Endpoint>;
