import type { Row, Tx } from '../../platform/db/schema';
import type { Customer } from './customers';

/** What a provider says that a customer has. */
export type Terms = Omit<Row<'entitlements'>, 'user_id' | 'source' | 'customer_id' | 'reminded_of'>;

export interface Standing {
  /** Undefined for someone who has never had anything. */
  terms: Terms | undefined;
  hadTrial: boolean;
}

/** Overwrites what was known from this provider, and leaves premium from other sources alone. */
export async function saveStanding(tx: Tx, customer: Customer, { terms, hadTrial }: Standing): Promise<void> {
  const key = { user_id: customer.user_id, source: customer.provider };
  if (hadTrial) await tx.updateTable('users').set({ had_trial: true }).where('id', '=', key.user_id).execute();
  if (!terms) {
    await tx
      .deleteFrom('entitlements')
      .where((eb) => eb.and(key))
      .execute();
    return;
  }
  const values = { ...terms, customer_id: customer.id };
  await tx
    .insertInto('entitlements')
    .values({ ...key, ...values })
    .onConflict((conflict) => conflict.columns(['user_id', 'source']).doUpdateSet(values))
    .execute();
}
