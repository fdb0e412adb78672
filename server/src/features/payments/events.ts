import { DAY_MS } from '../../platform/clock';
import type { Tx } from '../../platform/db/schema';
import type { Provider } from '../../platform/db/tables/payments';
import type { Services } from '../../platform/services';

/** As long as Stripe lets an event be sent again by hand. */
const MEMORY_MS = 30 * DAY_MS;

/** Runs `handle` only the first time that a key is seen, in the transaction that remembers it. */
export async function onlyOnce(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  key: string,
  handle: (tx: Tx) => Promise<void>,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const isNew = await tx
      .insertInto('handled_events')
      .values({ key, forget_at: clock.now(MEMORY_MS) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('key')
      .executeTakeFirst();
    if (isNew) await handle(tx);
  });
}

/** Ids that are not ours are passed over: the provider's account may serve other products too. */
export async function queueSync(
  { jobs }: Pick<Services, 'jobs'>,
  tx: Tx,
  provider: Provider,
  customerIds: string[],
): Promise<void> {
  if (customerIds.length === 0) return;
  const customers = await tx
    .selectFrom('customers')
    .select('user_id')
    .where('provider', '=', provider)
    .where('id', 'in', customerIds)
    .execute();
  for (const { user_id } of customers) await jobs.enqueue(tx, 'sync-billing', { userId: user_id, provider });
}

export async function forgetHandledEvents({ db, clock }: Pick<Services, 'db' | 'clock'>): Promise<void> {
  await db.deleteFrom('handled_events').where('forget_at', '<', clock.now()).execute();
}
