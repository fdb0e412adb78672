import type { CustomerJob } from '../../platform/jobs';
import type { Services } from '../../platform/services';
import { unlessMissing } from '../../platform/stripe';
import { type AccountData, loadEntitlements } from '../accounts';
import { withCustomer } from './customers';
import { listPayments } from './summary';
import { saveStanding } from './terms';

export function paymentAccountData(services: Services): AccountData {
  const { db, jobs } = services;
  return {
    async *files(userId) {
      const plans = (await loadEntitlements(services, db, userId)).map(({ user_id: _, ...plan }) => plan);
      const content = JSON.stringify({ plans, payments: await listPayments(db, userId) }, null, 2);
      yield { path: 'billing.json', content };
    },

    // An account must not go while its card would still be charged, so this waits for Stripe.
    beforeDelete: (userId) =>
      withCustomer(db, userId, 'stripe', async (customer) => {
        if (!customer) return;
        await forgetCustomer(services, { provider: 'stripe', customerId: customer.id });
        await db.transaction().execute(async (tx) => {
          await saveStanding(tx, customer, { terms: undefined, hadTrial: false });
          await tx
            .deleteFrom('customers')
            .where((eb) => eb.and(customer))
            .execute();
        });
      }),

    async delete(tx, userId) {
      const customers = await tx.selectFrom('customers').selectAll().where('user_id', '=', userId).execute();
      for (const { provider, id } of customers) await jobs.enqueue(tx, 'forget-customer', { provider, customerId: id });
    },
  };
}

/** Stripe ends a deleted customer's subscriptions at once. One from an app store can be ended only by its buyer. */
export async function forgetCustomer(services: Services, { provider, customerId }: CustomerJob): Promise<void> {
  if (provider === 'store') await services.revenueCat?.deleteSubscriber(customerId);
  else await services.stripe?.use((client) => client.customers.del(customerId).catch(unlessMissing));
}
