import { randomUUID } from 'node:crypto';
import { ApiError, type CheckoutResponse, isPremiumStatus } from '@stavelight/shared/contract';
import type Stripe from 'stripe';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../platform/clock';
import type { Services } from '../../../platform/services';
import { unlessMissing } from '../../../platform/stripe';
import { getUser, loadEntitlements } from '../../accounts';
import { type Customer, saveCustomer, withCustomer } from '../customers';
import { checkoutParams, type Order } from './checkout-params';
import { allOf, requireStripe, syncStripeCustomer } from './sync';

type Session = Stripe.Checkout.Session;
type Wish = Pick<Order, 'userId' | 'plan' | 'isEmbedded' | 'origin'>;

const CHECKOUT_LIFE_MS = HOUR_MS;
/** Enough to find a card and type it in. */
const MIN_LIFE_LEFT_MS = 15 * MINUTE_MS;
/** These give no premium, but could come back to life and be charged beside a new subscription. */
const DORMANT: Stripe.Subscription.Status[] = ['past_due', 'unpaid', 'paused'];

/** A customer has one open checkout at most, and none while they have premium: so nobody can pay twice. */
export function openCheckout(services: Services, wish: Wish): Promise<CheckoutResponse> {
  const { db, clock, config } = services;
  const stripe = requireStripe(services);
  if (!config.billing.isOn) throw new ApiError('wrong_state', 'Everything is free on this server.');
  const isEmbedded = wish.isEmbedded && config.billing.stripe?.publishableKey !== undefined;

  return withCustomer(db, wish.userId, 'stripe', (known, lease) =>
    stripe.use(async (client) => {
      const customer = await ensureCustomer(services, client, wish.userId, known);
      const paramsNow = async (): Promise<Stripe.Checkout.SessionCreateParams> => {
        const hadTrial = (await getUser(db, wish.userId)).had_trial;
        return checkoutParams({ ...wish, isEmbedded, hadTrial, customerId: customer.id }, config.billing.prices);
      };

      // The others are closed before Stripe is read: one that was paid a moment ago then shows as premium.
      const open = await allOf(client.checkout.sessions.list({ customer: customer.id, status: 'open' }));
      const order = (await paramsNow()).metadata?.order;
      const usableUntil = clock.now(MIN_LIFE_LEFT_MS).getTime() / SECOND_MS;
      const same = open.find(
        ({ metadata, expires_at, url, client_secret }) =>
          metadata?.order === order && expires_at > usableUntil && (url ?? client_secret),
      );
      for (const session of open) if (session !== same) await close(client, session);

      const { subscriptions } = await syncStripeCustomer(services, customer, lease);
      await assertNotPaying(services, wish.userId);
      if (same) return toResponse(same);
      for (const { id, status } of subscriptions) if (DORMANT.includes(status)) await client.subscriptions.cancel(id);

      await lease.renew(db);
      const expires_at = Math.floor(clock.now(CHECKOUT_LIFE_MS).getTime() / SECOND_MS);
      const params = { ...(await paramsNow()), expires_at };
      return toResponse(await client.checkout.sessions.create(params, { idempotencyKey: randomUUID() }));
    }),
  );
}

/** A customer that was deleted in Stripe's dashboard is replaced. */
async function ensureCustomer(
  services: Services,
  client: Stripe,
  userId: string,
  known: Customer | undefined,
): Promise<Customer> {
  const found = known && (await client.customers.retrieve(known.id).catch(unlessMissing));
  if (known && found && !found.deleted) return known;
  await assertNotPaying(services, userId);
  const { email } = await getUser(services.db, userId);
  const { id } = await client.customers.create(
    { email, metadata: { user_id: userId } },
    { idempotencyKey: randomUUID() },
  );
  return saveCustomer(services, { user_id: userId, provider: 'stripe', id });
}

async function close(client: Stripe, { id }: Session): Promise<void> {
  await client.checkout.sessions.expire(id).catch(async (error: unknown) => {
    // Stripe refuses to expire one that has been paid since it was listed.
    if ((await client.checkout.sessions.retrieve(id)).status === 'open') throw error;
  });
}

/** Some days of granted premium do not keep anyone from buying. */
async function assertNotPaying(services: Services, userId: string): Promise<void> {
  const isPaying = (await loadEntitlements(services, services.db, userId)).some(
    ({ status, customer_id }) => status === 'lifetime' || (isPremiumStatus(status) && customer_id !== null),
  );
  if (isPaying) throw new ApiError('already_premium', 'You already have Premium.');
}

function toResponse({ id, url, client_secret }: Session): CheckoutResponse {
  return { session_id: id, url, client_secret };
}
