import type { Payment } from '@stavelight/shared/contract';
import type Stripe from 'stripe';
import { DAY_MS, SECOND_MS } from '../../../platform/clock';
import type { Row } from '../../../platform/db/schema';
import { bestFirst } from '../../accounts';
import type { Standing, Terms } from '../terms';

const OVERDUE_GRACE_MS = 7 * DAY_MS;

const PLAN_BY_INTERVAL: Record<string, Terms['plan']> = { week: 'weekly', month: 'monthly', year: 'yearly' };

/** All that Stripe holds about one customer and that bears on premium. */
export interface StripeRecords {
  subscriptions: Stripe.Subscription[];
  openInvoices: Stripe.Invoice[];
  charges: Stripe.Charge[];
  disputes: Stripe.Dispute[];
}

export type PaymentRecord = Omit<Row<'payments'>, 'user_id'>;

export function stripeStanding(records: StripeRecords): Standing {
  const candidates = [
    ...records.subscriptions.map((subscription) => subscriptionTerms(subscription, records.openInvoices)),
    ...stripePayments(records).map(lifetimeTerms),
  ];
  return {
    terms: candidates.filter((terms) => terms !== undefined).sort(bestFirst)[0],
    hadTrial: records.subscriptions.some(({ trial_end }) => trial_end !== null),
  };
}

export function stripePayments({ charges, disputes }: StripeRecords): PaymentRecord[] {
  const lost = new Set(disputes.filter(({ status }) => status === 'lost').map(({ charge }) => idOf(charge)));
  const statusOf = (charge: Stripe.Charge): Payment['status'] => {
    if (lost.has(charge.id)) return 'disputed';
    if (charge.refunded) return 'refunded';
    if (charge.status === 'succeeded') return 'paid';
    return charge.status === 'pending' ? 'pending' : 'failed';
  };
  return charges.map((charge) => ({
    id: charge.id,
    kind: charge.metadata.plan === 'lifetime' ? 'lifetime' : 'subscription',
    status: statusOf(charge),
    amount: charge.amount,
    refunded_amount: charge.amount_refunded,
    currency: charge.currency.toUpperCase(),
    receipt_url: charge.receipt_url,
    created_at: toDate(charge.created),
  }));
}

/** Stripe gives a related object's id or, when expanded, the object. */
export function idOf(related: string | { id: string } | null | undefined): string | undefined {
  return typeof related === 'string' ? related : related?.id;
}

function subscriptionTerms(subscription: Stripe.Subscription, openInvoices: Stripe.Invoice[]): Terms | undefined {
  const [item] = subscription.items.data;
  if (!item || subscription.status === 'incomplete' || subscription.status === 'incomplete_expired') return undefined;
  const plan = PLAN_BY_INTERVAL[item.price.recurring?.interval ?? ''] ?? null;
  // A cancellation in the portal may set only `cancel_at`.
  const will_renew = subscription.cancel_at === null && !subscription.cancel_at_period_end;
  const common = { platform: 'stripe', plan, package_id: plan, will_renew, is_overdue: false } as const;

  switch (subscription.status) {
    case 'trialing':
      return { ...common, status: 'trial', expire_at: toDate(subscription.trial_end ?? item.current_period_end) };
    case 'active': {
      const expire_at = toDate(subscription.cancel_at ?? item.current_period_end);
      return { ...common, status: will_renew ? 'active' : 'active_non_renewing', expire_at };
    }
    case 'past_due': {
      // From the oldest unpaid invoice, so that a second unpaid month does not start the grace again.
      const failedAt = openInvoices
        .filter((invoice) => idOf(invoice.parent?.subscription_details?.subscription) === subscription.id)
        .map((invoice) => invoice.status_transitions.finalized_at ?? invoice.created);
      const since = toDate(failedAt.length > 0 ? Math.min(...failedAt) : item.current_period_start);
      return { ...common, status: 'active', is_overdue: true, expire_at: new Date(since.getTime() + OVERDUE_GRACE_MS) };
    }
    default: {
      const expire_at = toDate(subscription.ended_at ?? item.current_period_start);
      return { ...common, status: 'inactive', will_renew: false, expire_at };
    }
  }
}

function lifetimeTerms({ kind, status, created_at }: PaymentRecord): Terms | undefined {
  if (kind !== 'lifetime' || status === 'pending' || status === 'failed') return undefined;
  const common = { platform: 'stripe', plan: kind, package_id: kind, will_renew: false, is_overdue: false } as const;
  return status === 'paid'
    ? { ...common, status: 'lifetime', expire_at: null }
    : { ...common, status: 'inactive', expire_at: created_at };
}

function toDate(unixSeconds: number): Date {
  return new Date(unixSeconds * SECOND_MS);
}
