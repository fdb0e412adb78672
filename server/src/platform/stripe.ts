import { ApiError } from '@stavelight/shared/contract';
import type Stripe from 'stripe';
import { type Clock, SECOND_MS } from './clock';
import { errorCode, errorMessage } from './error-code';
import type { Log } from './log';
import type { StripeConfig } from './settings/billing';

const TIMEOUT_MS = 10 * SECOND_MS;
/** A user's calls run one at a time. Without a pause, each would wait out the timeouts of all those before it. */
const PAUSE_AFTER_SILENCE_MS = 5 * SECOND_MS;

export interface StripeService {
  /** Whatever Stripe refuses or leaves unanswered is logged, and becomes `provider_unavailable`. */
  use<Result>(task: (client: Stripe) => Promise<Result>): Promise<Result>;
  /** The event in a webhook's body, if Stripe signed it within the last five minutes. */
  readEvent(body: string, signature: string): Stripe.Event | undefined;
}

export async function createStripe(
  config: StripeConfig,
  clock: Clock,
  log: Log,
  timeoutMs = TIMEOUT_MS,
): Promise<StripeService> {
  // Large, and most servers never need it.
  const { default: Sdk } = await import('stripe');
  const standIn = config.standInOrigin && new URL(config.standInOrigin);
  const client = new Sdk(config.secretKey, {
    // The default client's timeout starts only once it has a connection.
    httpClient: Sdk.createFetchHttpClient(),
    timeout: timeoutMs,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(standIn && { protocol: 'http', host: standIn.hostname, port: standIn.port }),
  });
  let pausedUntil = new Date(0);
  return {
    async use(task) {
      if (clock.now() < pausedUntil) throw unavailable();
      try {
        return await task(client);
      } catch (error) {
        if (!(error instanceof Sdk.errors.StripeError)) throw error;
        log.error(`A call to Stripe failed: ${errorMessage(error)}`);
        if (errorCode(error.detail) === 'ETIMEDOUT') pausedUntil = clock.now(PAUSE_AFTER_SILENCE_MS);
        throw unavailable();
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

const unavailable = (): ApiError =>
  new ApiError('provider_unavailable', 'The payment service did not answer. Try again in a moment.');

/** For `.catch`: turns Stripe's "no such object" into undefined. */
export function unlessMissing(error: unknown): undefined {
  if ((error as Partial<Stripe.errors.StripeError>).code === 'resource_missing') return undefined;
  throw error;
}
