import type Stripe from 'stripe';
import { idOf, type StripeRecords, stripePayments } from './standing';

/**
 * Stripe goes on charging a subscription after a refund or a dispute. This cancels one whose latest invoice was
 * refunded in full, or any of whose payments was lost in a dispute, and gives the records as they are afterwards.
 */
export async function cancelReversed(client: Stripe, records: StripeRecords): Promise<StripeRecords> {
  const subscriptions = new Map(records.subscriptions.map((subscription) => [subscription.id, subscription]));
  const isRunning = ({ status }: Stripe.Subscription): boolean =>
    status !== 'canceled' && status !== 'incomplete_expired';
  if (!records.subscriptions.some(isRunning)) return records;

  for (const { id, kind, status } of stripePayments(records)) {
    if (kind !== 'subscription' || (status !== 'refunded' && status !== 'disputed')) continue;
    const intent = idOf(records.charges.find((charge) => charge.id === id)?.payment_intent);
    const invoice = intent === undefined ? undefined : await invoicePaidBy(client, intent);
    const subscription = subscriptions.get(idOf(invoice?.parent?.subscription_details?.subscription) ?? '');
    if (!subscription || !isRunning(subscription)) continue;
    if (status === 'disputed' || idOf(subscription.latest_invoice) === invoice?.id) {
      subscriptions.set(subscription.id, await client.subscriptions.cancel(subscription.id));
    }
  }
  return { ...records, subscriptions: [...subscriptions.values()] };
}

/** A charge does not name its invoice, and dates cannot tell: it may belong to a subscription that has ended. */
async function invoicePaidBy(client: Stripe, payment_intent: string): Promise<Stripe.Invoice | undefined> {
  const { data } = await client.invoicePayments.list({ payment: { type: 'payment_intent', payment_intent } });
  const id = idOf(data[0]?.invoice);
  return id === undefined ? undefined : client.invoices.retrieve(id);
}
