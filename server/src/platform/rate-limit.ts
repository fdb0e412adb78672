import { ApiError } from '@stavelight/shared/contract';
import { sql } from 'kysely';
import { type Clock, HOUR_MS, SECOND_MS } from './clock';
import type { Db, Tx } from './db/schema';

export interface HourlyLimit {
  key: string;
  max: number;
}

/** Counts one event, or refuses the call. The count is undone if the transaction fails. */
export async function spendHourly(tx: Tx, clock: Clock, limit: HourlyLimit, refusal: string): Promise<void> {
  await assertAllowed(tx, clock, limit, refusal);
  await countEvent(tx, clock, limit);
}

export async function assertAllowed(tx: Tx, clock: Clock, limit: HourlyLimit, refusal: string): Promise<void> {
  const waitSeconds = await secondsUntilAllowed(tx, clock, limit);
  if (waitSeconds > 0) throw new ApiError('rate_limited', refusal, { retry_after_seconds: waitSeconds });
}

/** Holds a lock on the key until the transaction ends, so that parallel callers are counted one by one. */
export async function secondsUntilAllowed(tx: Tx, clock: Clock, { key, max }: HourlyLimit): Promise<number> {
  await lockKey(tx, key);
  const blocking = await tx
    .selectFrom('rate_events')
    .select('created_at')
    .where('key', '=', key)
    .orderBy('created_at', 'desc')
    .offset(max - 1)
    .limit(1)
    .executeTakeFirst();
  if (!blocking) return 0;
  return Math.max(0, Math.ceil((blocking.created_at.getTime() - clock.now(-HOUR_MS).getTime()) / SECOND_MS));
}

export async function countEvent(tx: Tx, clock: Clock, { key }: HourlyLimit): Promise<void> {
  await tx.insertInto('rate_events').values({ key, created_at: clock.now() }).execute();
}

/** For a thing that may have no row to lock yet. */
export async function lockKey(tx: Tx, key: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(tx);
}

export async function forgetOldEvents(db: Db, clock: Clock): Promise<void> {
  await db.deleteFrom('rate_events').where('created_at', '<', clock.now(-HOUR_MS)).execute();
}
