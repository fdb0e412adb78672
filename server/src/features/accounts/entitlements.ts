import { isPremiumStatus, type Subscription } from '@stavelight/shared/contract';
import { DAY_MS, HOUR_MS } from '../../platform/clock';
import type { Db, Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';

type Deps = Pick<Services, 'clock'>;
type Entitlement = Row<'entitlements'>;

/** A renewal counts as made until the daily reconciliation has had its turn, so a lost webhook locks nobody out. */
const RENEWAL_LEEWAY_MS = DAY_MS + 2 * HOUR_MS;

interface Grant {
  userId: string;
  source: 'operator' | 'promo';
  /** From now; for life when absent. */
  days?: number;
}

export async function grantPremium({ clock }: Deps, db: Db, { userId, source, days }: Grant): Promise<void> {
  const terms = days
    ? ({ status: 'active_non_renewing', expire_at: clock.now(days * DAY_MS) } as const)
    : ({ status: 'lifetime', expire_at: null } as const);
  await db
    .insertInto('entitlements')
    .values({ user_id: userId, source, ...terms })
    .onConflict((conflict) => conflict.columns(['user_id', 'source']).doUpdateSet(terms))
    .execute();
}

/** With the status that each has now. Those in force come first, and among equals the one that lasts longest. */
export async function loadEntitlements({ clock }: Deps, db: Db, userId: string): Promise<Entitlement[]> {
  const rows = await db
    .selectFrom('entitlements')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('source')
    .execute();
  return rows
    .map((row): Entitlement => {
      const leewayMs = row.will_renew && !row.is_overdue ? RENEWAL_LEEWAY_MS : 0;
      return row.expire_at && row.expire_at <= clock.now(-leewayMs) ? { ...row, status: 'inactive' } : row;
    })
    .sort(bestFirst);
}

export function bestFirst(...pair: Pick<Entitlement, 'status' | 'expire_at'>[]): number {
  const [a = 0, b = 0] = pair.map(({ status, expire_at }) => {
    if (status === 'lifetime') return Number.MAX_SAFE_INTEGER;
    const endMs = expire_at?.getTime() ?? 0;
    return isPremiumStatus(status) ? endMs : endMs - Number.MAX_SAFE_INTEGER;
  });
  return b - a;
}

export async function loadSubscription(deps: Deps, db: Db, userId: string): Promise<Subscription> {
  const [best] = await loadEntitlements(deps, db, userId);
  return {
    status: best?.status ?? 'none',
    expire_at: best?.expire_at?.toISOString() ?? null,
    platform: best?.platform ?? null,
    customer_id: best?.customer_id ?? null,
    package_id: best?.package_id ?? null,
    is_revenue_cat_client: best?.source === 'store',
  };
}

export function isPremium({ status }: Pick<Subscription, 'status'>): boolean {
  return isPremiumStatus(status);
}

/** While billing is off, everyone has it. */
export async function hasPremiumAccess(
  deps: Pick<Services, 'clock' | 'config'>,
  db: Db,
  userId: string,
): Promise<boolean> {
  return !deps.config.billing.isOn || isPremium(await loadSubscription(deps, db, userId));
}
