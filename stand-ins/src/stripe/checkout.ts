import { z } from 'zod';
import { CARDS, type Ledger, newId } from './ledger';
import { type Basket, type CheckoutSession, StripeRefusal } from './objects';
import { subscribe } from './subscriptions';

const MIN_LIFE_SECONDS = 30 * 60;
const MAX_LIFE_SECONDS = 24 * 3600;

const count = z.coerce.number().int().min(1);
const metadata = z.record(z.string(), z.string().max(500)).default({});

// Strict, because Stripe refuses a parameter that it does not know.
const createParams = z.strictObject({
  customer: z.string(),
  client_reference_id: z.string().max(200).optional(),
  mode: z.enum(['payment', 'subscription']),
  ui_mode: z.enum(['hosted_page', 'embedded_page']).default('hosted_page'),
  success_url: z.url().optional(),
  cancel_url: z.url().optional(),
  return_url: z.url().optional(),
  expires_at: count.optional(),
  metadata,
  allowed_payment_method_types: z.array(z.literal('card')).optional(),
  subscription_data: z.strictObject({ trial_period_days: count.max(730) }).optional(),
  payment_intent_data: z.strictObject({ metadata }).optional(),
  line_items: z.tuple([
    z.strictObject({
      quantity: z.literal('1'),
      price_data: z.strictObject({
        currency: z.string().regex(/^[a-z]{3}$/),
        unit_amount: count,
        product_data: z.strictObject({ name: z.string() }),
        recurring: z.strictObject({ interval: z.enum(['month', 'year']) }).optional(),
      }),
    }),
  ]),
});

export function createSession(ledger: Ledger, body: unknown): CheckoutSession {
  const params = createParams.parse(body);
  const { customer, mode, ui_mode, success_url = null, cancel_url = null, return_url = null } = params;
  const { product_data, recurring = null, ...amount } = params.line_items[0].price_data;
  const isEmbedded = ui_mode === 'embedded_page';
  const now = ledger.clock.nowSeconds();
  const expires_at = params.expires_at ?? now + MAX_LIFE_SECONDS;

  if (ledger.customers.get(customer).deleted) throw new StripeRefusal(400, 'No such customer', 'resource_missing');
  const fault = [
    (mode === 'subscription') !== (recurring !== null) && 'Only subscription mode takes, and needs, a recurring price.',
    mode === 'payment' && params.subscription_data && 'Payment mode takes no subscription_data.',
    mode === 'subscription' && params.payment_intent_data && 'Subscription mode takes no payment_intent_data.',
    isEmbedded && (!return_url || success_url || cancel_url) && 'An embedded page takes return_url alone.',
    !isEmbedded && (!success_url || return_url) && 'A hosted page takes success_url, and no return_url.',
    (expires_at < now + MIN_LIFE_SECONDS || expires_at > now + MAX_LIFE_SECONDS) && 'expires_at is out of range.',
  ].find(Boolean);
  if (fault) throw new StripeRefusal(400, fault);

  const session = ledger.sessions.add({
    object: 'checkout.session',
    ...{ customer, mode, ui_mode, success_url, cancel_url, return_url, expires_at },
    client_reference_id: params.client_reference_id ?? null,
    metadata: params.metadata,
    status: 'open',
    payment_status: 'unpaid',
    url: null,
    client_secret: null,
  });
  if (isEmbedded) session.client_secret = `${session.id}_${newId('secret')}`;
  else session.url = `${ledger.origin}/checkout/${session.id}`;
  ledger.baskets.set(session.id, {
    name: product_data.name,
    price: { ...amount, recurring },
    trialDays: params.subscription_data?.trial_period_days,
    paymentMetadata: params.payment_intent_data?.metadata ?? {},
  });
  return session;
}

export function expireSession(ledger: Ledger, session: CheckoutSession): CheckoutSession {
  assertOpen(session);
  Object.assign(session, { status: 'expired', url: null });
  ledger.emit('checkout.session.expired', session);
  return session;
}

/** Returns where the buyer goes next. A refused card leaves the session open. */
export function paySession(ledger: Ledger, session: CheckoutSession, card: string): string {
  assertOpen(session);
  const { customer } = session;
  const basket = basketOf(ledger, session);
  const { unit_amount: amount, currency } = basket.price;
  ledger.cards.set(customer, card);
  const isAccepted = basket.trialDays
    ? card === CARDS.good || card === CARDS.failsLater
    : ledger.charge({
        customer,
        amount,
        currency,
        created: ledger.clock.nowSeconds(),
        metadata: basket.paymentMetadata,
      });
  if (!isAccepted) throw new StripeRefusal(402, 'Your card was declined.', 'card_declined');

  if (session.mode === 'subscription') subscribe(ledger, customer, basket);
  Object.assign(session, {
    status: 'complete',
    payment_status: basket.trialDays ? 'no_payment_required' : 'paid',
    url: null,
  });
  ledger.emit('checkout.session.completed', session);
  return (session.success_url ?? session.return_url ?? '').replace('{CHECKOUT_SESSION_ID}', session.id);
}

export function basketOf(ledger: Ledger, session: CheckoutSession): Basket {
  return ledger.baskets.get(session.id) as Basket;
}

function assertOpen({ status }: CheckoutSession): void {
  if (status !== 'open') throw new StripeRefusal(400, `This checkout is ${status}.`);
}
