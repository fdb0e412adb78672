import { type BillingSummary, isApiError, isPremiumStatus, type Payment } from '@stavelight/shared/contract';
import type { Db } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { loadEntitlements } from '../accounts';
import { findCustomer } from './customers';
import { syncBilling } from './sync';

/** Reads Stripe first: someone who comes back from the portal may be quicker than its webhook. */
export async function loadSummary(services: Services, userId: string): Promise<BillingSummary> {
  const isCardCustomer =
    services.stripe !== undefined && (await findCustomer(services.db, userId, 'stripe')) !== undefined;
  let isCurrent = true;
  if (isCardCustomer) {
    await syncBilling(services, { userId, provider: 'stripe' }).catch((error: unknown) => {
      if (!isApiError(error, 'provider_unavailable')) throw error;
      isCurrent = false;
    });
  }
  const entitlements = await loadEntitlements(services, services.db, userId);
  const best = entitlements.find(({ status }) => isPremiumStatus(status));
  return {
    plan: best?.plan ?? null,
    will_renew: best?.will_renew ?? false,
    is_payment_overdue: best?.is_overdue ?? false,
    has_portal: isCardCustomer && entitlements.some(({ source }) => source === 'stripe'),
    is_current: isCurrent,
    payments: await listPayments(services.db, userId),
  };
}

export async function listPayments(db: Db, userId: string): Promise<Payment[]> {
  const rows = await db
    .selectFrom('payments')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('created_at', 'desc')
    .orderBy('status', 'desc')
    .execute();
  return rows.map(({ user_id: _, created_at, ...payment }) => ({ ...payment, created_at: created_at.toISOString() }));
}
