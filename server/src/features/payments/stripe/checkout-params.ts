import { createHash } from 'node:crypto';
import { type Plan, type PriceList, paths } from '@stavelight/shared/contract';
import type Stripe from 'stripe';

export interface Order {
  userId: string;
  customerId: string;
  plan: Plan;
  hadTrial: boolean;
  isEmbedded: boolean;
  /** Of the app, for the way back. */
  origin: string;
}

const INTERVAL = { monthly: 'month', yearly: 'year' } as const;

/** Equal orders at equal prices get the same `metadata.order`, by which an open checkout is known again. */
export function checkoutParams(order: Order, prices: PriceList): Stripe.Checkout.SessionCreateParams {
  const { plan, origin } = order;
  const successUrl = `${origin}${paths.paymentSuccess}?session_id={CHECKOUT_SESSION_ID}`;
  const price_data = {
    currency: prices.currency.toLowerCase(),
    unit_amount: prices[plan],
    product_data: { name: `Stavelight Premium, ${plan}` },
    ...(plan !== 'lifetime' && { recurring: { interval: INTERVAL[plan] } }),
  };
  const hasTrial = plan === 'yearly' && !order.hadTrial && prices.trial_days > 0;

  const params: Stripe.Checkout.SessionCreateParams = {
    customer: order.customerId,
    client_reference_id: order.userId,
    // Cards settle at once. While a bank debit was on its way, its buyer could not be kept from buying again.
    allowed_payment_method_types: ['card'],
    line_items: [{ quantity: 1, price_data }],
    ...(plan === 'lifetime'
      ? { mode: 'payment', payment_intent_data: { metadata: { plan } } }
      : { mode: 'subscription', ...(hasTrial && { subscription_data: { trial_period_days: prices.trial_days } }) }),
    ...(order.isEmbedded
      ? { ui_mode: 'embedded_page', return_url: successUrl }
      : { ui_mode: 'hosted_page', success_url: successUrl, cancel_url: `${origin}${paths.paymentCancel}` }),
  };
  return { ...params, metadata: { order: createHash('sha256').update(JSON.stringify(params)).digest('hex') } };
}
