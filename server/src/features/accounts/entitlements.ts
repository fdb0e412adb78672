import type { Subscription } from '@stavelight/shared/contract';
import { DAY_MS } from '../../platform/clock';
import type { Db, Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';

type Deps = Pick<Services, 'clock'>;

interface Grant {
  userId: string;
  source: Row<'entitlements'>['source'];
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

/** Describes the entitlement that lasts longest. */
export async function loadSubscription({ clock }: Deps, db: Db, userId: string): Promise<Subscription> {
  const best = await db
    .selectFrom('entitlements')
    .selectAll()
    .where('user_id', '=', userId)
    .orderBy('expire_at', (order) => order.desc().nullsFirst())
    .executeTakeFirst();
  const hasEnded = best?.expire_at && best.expire_at <= clock.now();
  return {
    status: hasEnded ? 'inactive' : (best?.status ?? 'none'),
    expire_at: best?.expire_at?.toISOString() ?? null,
    platform: null,
    customer_id: null,
    package_id: null,
    is_revenue_cat_client: false,
  };
}

export function isPremium({ status }: Subscription): boolean {
  return status !== 'none' && status !== 'inactive';
}

/** While billing is off, everyone has it. */
export async function hasPremiumAccess(
  deps: Pick<Services, 'clock' | 'config'>,
  db: Db,
  userId: string,
): Promise<boolean> {
  return !deps.config.billing.isOn || isPremium(await loadSubscription(deps, db, userId));
}
