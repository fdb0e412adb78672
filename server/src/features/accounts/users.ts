import type { Db, Row, Tx } from '../../platform/db/schema';

export function findUserByEmail(db: Db, email: string): Promise<Row<'users'> | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

export function getUser(db: Db, id: string): Promise<Row<'users'>> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Lets one transaction at a time judge this user's scan slot and quota. Take it before any lock on a sheet. */
export async function lockUser(tx: Tx, id: string): Promise<void> {
  await tx.selectFrom('users').select('id').where('id', '=', id).forNoKeyUpdate().execute();
}

export async function addBonusScans(db: Db, id: string, scans: number): Promise<void> {
  await db
    .updateTable('users')
    .set((eb) => ({ bonus_scans: eb('bonus_scans', '+', scans) }))
    .where('id', '=', id)
    .execute();
}
