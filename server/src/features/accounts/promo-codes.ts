import type { Db, Row, Tx } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { grantPremium } from './entitlements';
import { addBonusScans } from './users';

/** Refuses a code that was typed but is not known. */
export async function assertKnownPromo(db: Db, text: string | null | undefined): Promise<void> {
  if (text?.trim() && !(await findPromo(db, text)))
    throw invalidFields({ promo_code: ['This promo code is not known.'] });
}

function findPromo(db: Db, text: string): Promise<Row<'promo_codes'> | undefined> {
  return db.selectFrom('promo_codes').selectAll().where('code', '=', text.trim().toUpperCase()).executeTakeFirst();
}

/** Called as an account is made, and therefore once per account. */
export async function redeemPromo(deps: Pick<Services, 'clock'>, tx: Tx, userId: string, code: string): Promise<void> {
  const promo = await findPromo(tx, code);
  if (promo?.scans) await addBonusScans(tx, userId, promo.scans);
  if (promo?.premium_days) await grantPremium(deps, tx, { userId, source: 'promo', days: promo.premium_days });
}
