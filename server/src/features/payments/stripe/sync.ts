import { ApiError } from '@stavelight/shared/contract';
import type Stripe from 'stripe';
import type { Lease } from '../../../platform/lease';
import type { Services } from '../../../platform/services';
import type { StripeService } from '../../../platform/stripe';
import type { Customer } from '../customers';
import { saveStanding } from '../terms';
import { cancelReversed } from './reversed-payments';
import { type StripeRecords, stripePayments, stripeStanding } from './standing';

export function requireStripe({ stripe }: Pick<Services, 'stripe'>): StripeService {
  if (!stripe) throw new ApiError('wrong_state', 'This server takes no card payments.');
  return stripe;
}

export async function syncStripeCustomer(services: Services, customer: Customer, lease: Lease): Promise<StripeRecords> {
  const records = await requireStripe(services).use(async (client) =>
    cancelReversed(client, await readRecords(client, customer.id)),
  );
  const payments = stripePayments(records).map((payment) => ({ ...payment, user_id: customer.user_id }));
  await services.db.transaction().execute(async (tx) => {
    await lease.renew(tx);
    await saveStanding(tx, customer, stripeStanding(records));
    await tx.deleteFrom('payments').where('user_id', '=', customer.user_id).execute();
    if (payments.length > 0) await tx.insertInto('payments').values(payments).execute();
  });
  return records;
}

export function allOf<Item>(list: Stripe.ApiListPromise<Item>): Promise<Item[]> {
  return list.autoPagingToArray({ limit: 5000 });
}

async function readRecords(client: Stripe, customer: string): Promise<StripeRecords> {
  const [subscriptions, charges] = await Promise.all([
    allOf(client.subscriptions.list({ customer, status: 'all', limit: 100 })),
    allOf(client.charges.list({ customer, limit: 100 })),
  ]);
  const isOverdue = subscriptions.some(({ status }) => status === 'past_due');
  const [openInvoices, ...disputes] = await Promise.all([
    isOverdue ? allOf(client.invoices.list({ customer, status: 'open', limit: 100 })) : [],
    ...charges.filter(({ disputed }) => disputed).map(({ id }) => allOf(client.disputes.list({ charge: id }))),
  ]);
  return { subscriptions, charges, openInvoices, disputes: disputes.flat() };
}
