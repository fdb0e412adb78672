// SCAFFOLD: replace.
import type { Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';

export function trainingRoutes(_services: Services): Route[] {
  return [];
}
