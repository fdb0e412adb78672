import type { Db, Row, Tx } from '../../platform/db/schema';
import { lockKey } from '../../platform/rate-limit';

/** A device has one token and a token one owner: whoever showed it last. An empty token only removes. */
export async function savePushToken(tx: Tx, device: Row<'push_tokens'>): Promise<void> {
  await lockKey(tx, `push:${device.session_id}`);
  await tx.deleteFrom('push_tokens').where('session_id', '=', device.session_id).execute();
  if (device.token === '') return;
  await tx
    .insertInto('push_tokens')
    .values(device)
    .onConflict((conflict) => conflict.column('token').doUpdateSet(device))
    .execute();
}

export async function pushTokensOf(db: Db, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('push_tokens').select('token').where('user_id', '=', userId).execute();
  return rows.map(({ token }) => token);
}

export async function dropPushToken(db: Db, token: string): Promise<void> {
  await db.deleteFrom('push_tokens').where('token', '=', token).execute();
}
