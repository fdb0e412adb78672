import { DAY_MS } from '../../platform/clock';
import type { Db, Row } from '../../platform/db/schema';
import type { Provider } from '../../platform/db/tables/payments';
import { type Lease, withLease } from '../../platform/lease';
import type { Services } from '../../platform/services';

export type Customer = Omit<Row<'customers'>, 'reconcile_at'>;

export function findCustomer(db: Db, userId: string, provider: Provider): Promise<Customer | undefined> {
  return db
    .selectFrom('customers')
    .select(['user_id', 'provider', 'id'])
    .where((eb) => eb.and({ user_id: userId, provider }))
    .executeTakeFirst();
}

export async function saveCustomer(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  customer: Customer,
): Promise<Customer> {
  await db
    .insertInto('customers')
    .values({ ...customer, reconcile_at: clock.now(DAY_MS) })
    .onConflict((conflict) => conflict.columns(['user_id', 'provider']).doUpdateSet({ id: customer.id }))
    .execute();
  return customer;
}

/** Reading a provider and saving what it said is one step: otherwise an older answer could overwrite a newer. */
export function withCustomer<Result>(
  db: Db,
  userId: string,
  provider: Provider,
  task: (customer: Customer | undefined, lease: Lease) => Promise<Result>,
): Promise<Result> {
  return withLease(db, `${provider}:${userId}`, async (lease) => task(await findCustomer(db, userId, provider), lease));
}
