import { endpoints, type StoreAccountResponse } from '@stavelight/shared/contract';
import { createCheckoutRequest, pushTokenRequest, verifyCheckoutRequest } from '@stavelight/shared/contract/schemas';
import type { FastifyRequest } from 'fastify';
import { requestLanguage } from '../../platform/http/request-language';
import { parse, type Route, route } from '../../platform/http/route';
import { spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { loadSubscription } from '../accounts';
import { announceSpecialOffer } from './special-offer';
import { storeUserId } from './store/sync';
import { receiveStoreEvent } from './store/webhook';
import { openCheckout } from './stripe/checkout';
import { openPortal } from './stripe/portal';
import { verifyCheckout } from './stripe/verify';
import { receiveStripeEvent } from './stripe/webhook';
import { loadSummary } from './summary';
import { syncBilling } from './sync';

const MAX_CALLS_PER_USER_AND_HOUR = 200;
const WEBHOOK = { access: 'public', bodyLimitBytes: 1024 * 1024 } as const;

export function paymentRoutes(deps: Services): Route[] {
  const originOf = (request: FastifyRequest): string =>
    deps.config.publicUrl ?? `${request.protocol}://${request.host}`;

  /** The providers limit our calls as a whole, so one user must not be able to use them up. */
  function limited(
    endpoint: Route['endpoint'],
    status: number,
    handle: (userId: string, request: FastifyRequest) => Promise<unknown>,
  ): Route {
    return route(endpoint, { access: 'signed-in', status }, async ({ user, request }) => {
      const limit = { key: `billing:${user.id}`, max: MAX_CALLS_PER_USER_AND_HOUR };
      await deps.db.transaction().execute((tx) => spendHourly(tx, deps.clock, limit, 'Too many payment requests.'));
      return handle(user.id, request);
    });
  }

  return [
    limited(endpoints.createCheckout, 200, (userId, request) => {
      const { method, embedded = false } = parse(createCheckoutRequest, request.body);
      return openCheckout(deps, { userId, plan: method, isEmbedded: embedded, origin: originOf(request) });
    }),
    limited(endpoints.verifyCheckout, 202, async (userId, request) => ({
      data: await verifyCheckout(deps, userId, parse(verifyCheckoutRequest, request.body).checkout_id),
    })),
    limited(endpoints.billingPortal, 200, (userId, request) => openPortal(deps, userId, originOf(request))),
    limited(endpoints.billingSummary, 200, (userId) => loadSummary(deps, userId)),
    limited(
      endpoints.storeAccount,
      200,
      async (userId): Promise<StoreAccountResponse> => ({ app_user_id: await storeUserId(deps, userId) }),
    ),
    // The body is the app's own account of its purchase, which proves nothing, so it is not read.
    limited(endpoints.syncStore, 200, async (userId) => {
      await syncBilling(deps, { userId, provider: 'store' });
      return { data: await loadSubscription(deps, deps.db, userId) };
    }),

    route(endpoints.stripeWebhook, { ...WEBHOOK, rawBody: true }, async ({ request }) => {
      await receiveStripeEvent(deps, request.body, request.headers['stripe-signature']);
      return { received: true };
    }),
    route(endpoints.storeWebhook, WEBHOOK, async ({ request }) => {
      await receiveStoreEvent(deps, request.body, request.headers.authorization);
      return { received: true };
    }),
    route(endpoints.announceOffer, { access: 'guest-or-signed-in', status: 204 }, ({ user, request }) => {
      const token = parse(pushTokenRequest, request.body).fcm_token;
      return announceSpecialOffer(deps, {
        token,
        userId: user?.id,
        ip: request.ip,
        language: requestLanguage(request),
      });
    }),
  ];
}
