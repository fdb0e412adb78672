import { ApiError } from '@stavelight/shared/contract';
import type { ChargeSource, Db, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { hasPremiumAccess } from './entitlements';
import { getUser } from './users';

type Deps = Pick<Services, 'clock' | 'config'>;

/** What a caller has loaded already. */
interface Standing {
  isPremium: boolean;
  bonusScans: number;
}

/** Null when there is no quota. */
export async function remainingScans(deps: Deps, db: Db, userId: string, known?: Standing): Promise<number | null> {
  if (!deps.config.billing.isOn) return null;
  return (await allowances(deps, db, userId, known)).reduce((sum, { left }) => sum + left, 0);
}

/** Charges one scan, or returns false when none is left. The caller holds `lockUser`. */
export async function spendScan(deps: Deps, tx: Tx, userId: string, scanId: string): Promise<boolean> {
  const source = deps.config.billing.isOn
    ? (await allowances(deps, tx, userId)).find(({ left }) => left > 0)?.source
    : 'unmetered';
  if (!source) return false;
  await tx
    .insertInto('scan_charges')
    .values({ scan_id: scanId, user_id: userId, source, created_at: deps.clock.now() })
    .execute();
  return true;
}

/** Harmless when repeated, or when the scan was never charged. */
export async function refundScan(tx: Tx, scanId: string): Promise<void> {
  await tx.deleteFrom('scan_charges').where('scan_id', '=', scanId).execute();
}

export function noScansLeft(): ApiError {
  return new ApiError('zero_scans_left', 'You have no scans left.', { zero_scans_left: true });
}

/** In the order they are spent: the plan's own scans first, because granted ones never lapse. */
async function allowances(
  deps: Deps,
  db: Db,
  userId: string,
  known?: Standing,
): Promise<{ source: ChargeSource; left: number }[]> {
  const { freeScans, premiumScansPerMonth } = deps.config.billing;
  const now = deps.clock.now();
  const monthStart = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth()));
  const spent = await db
    .selectFrom('scan_charges')
    .select((eb) => ['source', eb.fn.countAll().as('count')])
    .where('user_id', '=', userId)
    .where((eb) => eb.or([eb('source', '!=', 'premium'), eb('created_at', '>=', monthStart)]))
    .groupBy('source')
    .execute();
  const allowance = (source: ChargeSource, total: number) => ({
    source,
    left: Math.max(0, total - Number(spent.find((row) => row.source === source)?.count ?? 0)),
  });

  const isPremium = known?.isPremium ?? (await hasPremiumAccess(deps, db, userId));
  const plan = isPremium ? allowance('premium', premiumScansPerMonth) : allowance('free', freeScans);
  return [plan, allowance('bonus', known?.bonusScans ?? (await getUser(db, userId)).bonus_scans)];
}
