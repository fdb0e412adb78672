// SCAFFOLD: replace.
import type { Route } from '../../platform/http/route';
import type { Services } from '../../platform/services';

export function paymentRoutes(_services: Services): Route[] {
  return [];
}

export { paymentsConfig } from './public-config';
