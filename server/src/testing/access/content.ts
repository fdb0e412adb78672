import { everyone } from './roles';

export const CONTENT_ACCESS = [
  { route: 'articles', statuses: everyone(200) },
  { route: 'article', params: () => ({ id: 'learn-your-choir-part' }), statuses: everyone(200) },
];
