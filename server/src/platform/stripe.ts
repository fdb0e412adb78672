import { ApiError } from '@stavelight/shared/contract';
import type Stripe from 'stripe';
import { type Clock, SECOND_MS } from './clock';
import { errorMessage } from './error-code';
import type { Log } from './log';
import type { StripeConfig } from './settings/billing';

export interface StripeService {
  /** Whatever Stripe refuses or leaves unanswered is logged, and becomes `provider_unavailable`. */
  use<Result>(task: (client: Stripe) => Promise<Result>): Promise<Result>;
  /** The event in a webhook's body, if Stripe signed it within the last five minutes. */
  readEvent(body: string, signature: string): Stripe.Event | undefined;
}

export async function createStripe(config: StripeConfig, clock: Clock, log: Log): Promise<StripeService> {
  // Large, and most servers never need it.
  const { default: Sdk } = await import('stripe');
  const standIn = config.standInOrigin && new URL(config.standInOrigin);
  const client = new Sdk(config.secretKey, {
    timeout: 10 * SECOND_MS,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(standIn && { protocol: 'http', host: standIn.hostname, port: standIn.port }),
  });
  return {
    async use(task) {
      try {
        return await task(client);
      } catch (error) {
        if (!(error instanceof Sdk.errors.StripeError)) throw error;
        log.error(`A call to Stripe failed: ${errorMessage(error)}`);
        throw new ApiError('provider_unavailable', 'The payment service did not answer. Try again in a moment.');
      }
    },
    readEvent(body, signature) {
      try {
        const receivedAt = clock.now().getTime();
        return client.webhooks.constructEvent(body, signature, config.webhookSecret, undefined, undefined, receivedAt);
      } catch {
        return undefined;
      }
    },
  };
}

/** For `.catch`: turns Stripe's "no such object" into undefined. */
export function unlessMissing(error: unknown): undefined {
  if ((error as Partial<Stripe.errors.StripeError>).code === 'resource_missing') return undefined;
  throw error;
}
