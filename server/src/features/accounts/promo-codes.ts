import type { Db, Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { grantPremium } from './entitlements';
import { addBonusScans } from './users';

export function findPromo(db: Db, text: string): Promise<Row<'promo_codes'> | undefined> {
  return db.selectFrom('promo_codes').selectAll().where('code', '=', text.toUpperCase()).executeTakeFirst();
}

/** Called as an account is made, and therefore once per account. */
export async function redeemPromo(deps: Pick<Services, 'clock'>, tx: Tx, userId: string, code: string): Promise<void> {
  const promo = await findPromo(tx, code);
  if (promo?.scans) await addBonusScans(tx, userId, promo.scans);
  if (promo?.premium_days) await grantPremium(deps, tx, { userId, source: 'promo', days: promo.premium_days });
}
