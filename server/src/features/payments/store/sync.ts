import { randomBytes } from 'node:crypto';
import { ApiError } from '@stavelight/shared/contract';
import type { Lease } from '../../../platform/lease';
import type { Services } from '../../../platform/services';
import { type Customer, saveCustomer, withCustomer } from '../customers';
import { saveStanding } from '../terms';
import { storeStanding } from './standing';

export async function syncStoreCustomer(services: Services, customer: Customer, lease: Lease): Promise<void> {
  const { revenueCat, config, clock, db } = services;
  const rules = config.billing.revenueCat;
  if (!revenueCat || !rules) return;
  const standing = storeStanding(await revenueCat.getSubscriber(customer.id), rules, clock.now());
  await db.transaction().execute(async (tx) => {
    await lease.renew(tx);
    await saveStanding(tx, customer, standing);
  });
}

/** Whoever knows this id can read the purchases with the app's public key, so it is not the account's own id. */
export function storeUserId(services: Services, userId: string): Promise<string> {
  if (!services.revenueCat) throw new ApiError('wrong_state', 'This server takes no in-app purchases.');
  return withCustomer(services.db, userId, 'store', async (known) => {
    const id = randomBytes(24).toString('base64url');
    return (known ?? (await saveCustomer(services, { user_id: userId, provider: 'store', id }))).id;
  });
}
