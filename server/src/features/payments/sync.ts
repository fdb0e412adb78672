import { DAY_MS } from '../../platform/clock';
import type { BillingJob } from '../../platform/jobs';
import type { Services } from '../../platform/services';
import { withCustomer } from './customers';
import { syncStoreCustomer } from './store/sync';
import { syncStripeCustomer } from './stripe/sync';

const SYNC = { stripe: syncStripeCustomer, store: syncStoreCustomer };

/**
 * Asks the provider what a user has, and overwrites what we knew. Nothing else writes bought premium: webhooks,
 * clients and the daily reconciliation can only cause this to run, so their order and their claims do not matter.
 */
export function syncBilling(services: Services, { userId, provider }: BillingJob): Promise<void> {
  return withCustomer(services.db, userId, provider, async (customer, lease) => {
    if (customer) await SYNC[provider](services, customer, lease);
  });
}

/** Has every customer read again once a day, which mends whatever a lost webhook left behind. */
export async function queueReconciliation({ db, clock, jobs, stripe, revenueCat }: Services): Promise<void> {
  const providers = [...(stripe ? (['stripe'] as const) : []), ...(revenueCat ? (['store'] as const) : [])];
  for (const provider of providers) {
    await db.transaction().execute(async (tx) => {
      const due = await tx
        .updateTable('customers')
        .set({ reconcile_at: clock.now(DAY_MS) })
        .where('provider', '=', provider)
        .where('reconcile_at', '<=', clock.now())
        .returning('user_id')
        .execute();
      for (const { user_id } of due) await jobs.enqueue(tx, 'reconcile-billing', { userId: user_id, provider });
    });
  }
}
