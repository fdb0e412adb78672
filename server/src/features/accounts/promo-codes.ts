import type { Db, Row, Tx } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import { assertAllowed, countEvent } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { grantPremium } from './entitlements';
import { addBonusScans } from './users';

const MISSES_PER_IP_HOUR = 30;

/** Refuses a code that was typed but is not known. Codes are short words that grant premium, so guesses are limited. */
export async function assertKnownPromo(deps: Services, text: string | null | undefined, ip: string): Promise<void> {
  if (!text?.trim()) return;
  const { db, clock, config } = deps;
  const misses = { key: `promo-misses:${ip}`, max: MISSES_PER_IP_HOUR };
  const isKnown = await db.transaction().execute(async (tx) => {
    if (config.limitsByIp) await assertAllowed(tx, clock, misses, 'Too many promo codes were tried. Try again later.');
    if (await findPromo(tx, text)) return true;
    if (config.limitsByIp) await countEvent(tx, clock, misses);
    return false;
  });
  if (!isKnown) throw invalidFields({ promo_code: ['This promo code is not known.'] });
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
