import { ApiError } from '@stavelight/shared/contract';
import { z } from 'zod';
import { SECOND_MS } from './clock';
import { errorMessage } from './error-code';
import type { Log } from './log';
import type { RevenueCatConfig } from './settings/billing';

const time = z.coerce.date().nullish();
const purchase = z.object({ store: z.string(), is_sandbox: z.boolean() });

const subscriberAnswer = z.object({
  subscriber: z.object({
    /** Expired ones too. */
    entitlements: z.record(
      z.string(),
      z.object({ product_identifier: z.string(), expires_date: time, grace_period_expires_date: time }),
    ),
    subscriptions: z.record(
      z.string(),
      purchase.extend({ period_type: z.string(), unsubscribe_detected_at: time, refunded_at: time }),
    ),
    non_subscriptions: z.record(z.string(), z.array(purchase)).default({}),
  }),
});
export type Subscriber = z.output<typeof subscriberAnswer>['subscriber'];

/** A failure is logged, and becomes `provider_unavailable`. */
export interface RevenueCat {
  /** RevenueCat makes the subscriber if it is unknown, so an answer does not mean that anything was bought. */
  getSubscriber(appUserId: string): Promise<Subscriber>;
  deleteSubscriber(appUserId: string): Promise<void>;
}

export function createRevenueCat(config: RevenueCatConfig, log: Log): RevenueCat {
  const origin = config.standInOrigin ?? 'https://api.revenuecat.com';

  async function request(method: 'GET' | 'DELETE', appUserId: string): Promise<unknown> {
    const response = await fetch(`${origin}/v1/subscribers/${encodeURIComponent(appUserId)}`, {
      method,
      headers: { authorization: `Bearer ${config.secretKey}`, accept: 'application/json' },
      redirect: 'error',
      signal: AbortSignal.timeout(10 * SECOND_MS),
    });
    const text = await response.text();
    if (method === 'DELETE' && response.status === 404) return undefined;
    if (!response.ok) throw new Error(`It answered ${response.status}.`);
    return JSON.parse(text);
  }

  function fail(error: unknown): never {
    log.error(`A call to RevenueCat failed: ${errorMessage(error)}`);
    throw new ApiError('provider_unavailable', 'Your purchases could not be checked. Try again in a moment.');
  }

  return {
    getSubscriber: (id) =>
      request('GET', id)
        .then((answer) => subscriberAnswer.parse(answer).subscriber)
        .catch(fail),
    deleteSubscriber: (id) => request('DELETE', id).then(() => undefined, fail),
  };
}
