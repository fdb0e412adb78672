import { everyone } from './roles';

export const CONTENT_ACCESS = [
  { route: 'articles', statuses: everyone(200) },
  { route: 'article', params: () => ({ id: 'learn-your-choir-part' }), statuses: everyone(200) },
  { route: 'subscribeNewsletter', json: ({ owner }) => ({ email: owner.email }), statuses: everyone(204) },
  // Only a mailed link counts, whoever is signed in.
  { route: 'confirmNewsletter', json: ({ owner }) => ({ token: owner.access.slice(-100) }), statuses: everyone(404) },
  {
    route: 'unsubscribeNewsletter',
    json: ({ owner }) => ({ token: owner.access.slice(-100) }),
    statuses: everyone(404),
  },
];
