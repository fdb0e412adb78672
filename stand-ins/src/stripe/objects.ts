// The fields of Stripe's objects that the stand-in keeps. Times are Unix seconds, amounts are in the smallest unit.

export interface Customer {
  id: string;
  object: 'customer';
  email: string | null;
  metadata: Record<string, string>;
  deleted?: true;
}

export interface Price {
  currency: string;
  unit_amount: number;
  recurring: { interval: 'month' | 'year' } | null;
}

export interface CheckoutSession {
  id: string;
  object: 'checkout.session';
  customer: string;
  client_reference_id: string | null;
  mode: 'payment' | 'subscription';
  ui_mode: 'hosted_page' | 'embedded_page';
  status: 'open' | 'complete' | 'expired';
  payment_status: 'paid' | 'unpaid' | 'no_payment_required';
  url: string | null;
  client_secret: string | null;
  success_url: string | null;
  cancel_url: string | null;
  return_url: string | null;
  expires_at: number;
  metadata: Record<string, string>;
}

/** What a checkout sells. Stripe leaves it out of the session object too. */
export interface Basket {
  name: string;
  price: Price;
  trialDays: number | undefined;
  paymentMetadata: Record<string, string>;
}

export interface SubscriptionItem {
  price: Price;
  current_period_start: number;
  current_period_end: number;
}

export interface Subscription {
  id: string;
  object: 'subscription';
  customer: string;
  status: 'trialing' | 'active' | 'past_due' | 'canceled';
  items: { object: 'list'; data: [SubscriptionItem] };
  trial_end: number | null;
  cancel_at: number | null;
  cancel_at_period_end: boolean;
  ended_at: number | null;
  latest_invoice: string | null;
}

export interface Invoice {
  id: string;
  object: 'invoice';
  customer: string;
  status: 'open' | 'paid';
  amount_due: number;
  currency: string;
  created: number;
  status_transitions: { finalized_at: number };
  parent: { subscription_details: { subscription: string } };
}

export interface InvoicePayment {
  id: string;
  object: 'invoice_payment';
  invoice: string;
  payment: { type: 'payment_intent'; payment_intent: string };
}

export interface Charge {
  id: string;
  object: 'charge';
  customer: string;
  payment_intent: string;
  status: 'succeeded' | 'failed';
  amount: number;
  amount_refunded: number;
  refunded: boolean;
  disputed: boolean;
  currency: string;
  receipt_url: string | null;
  created: number;
  metadata: Record<string, string>;
}

export interface Dispute {
  id: string;
  object: 'dispute';
  charge: string;
  status: 'needs_response' | 'won' | 'lost';
}

export interface StripeEvent {
  id: string;
  object: 'event';
  type: string;
  created: number;
  data: { object: object };
}

/** Answered in Stripe's form. */
export class StripeRefusal extends Error {
  readonly status: number;
  readonly code: string | undefined;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
