import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@stavelight/shared/contract';
import { sql } from 'kysely';
import { SECOND_MS } from './clock';
import type { Db } from './db/schema';

const EXPIRY = sql<Date>`now() + interval '60 seconds'`;
const PATIENCE_MS = 45 * SECOND_MS;
const MAX_PAUSE_MS = 400;

export interface Lease {
  /** Throws if the lease ran out and was taken over. In a transaction, nobody can take it until that ends. */
  renew(db: Db): Promise<void>;
}

/**
 * Runs one task at a time per key, across all processes. Unlike a lock it holds no transaction open, so the task may
 * wait for an outside service without stalling the embedded database's only connection.
 */
export async function withLease<Result>(db: Db, key: string, task: (lease: Lease) => Promise<Result>): Promise<Result> {
  const holder = randomUUID();
  const deadline = performance.now() + PATIENCE_MS;
  for (let pauseMs = 25; !(await acquire(db, key, holder)); pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    if (performance.now() > deadline) throw busy();
    await sleep(pauseMs);
  }
  try {
    return await task({
      async renew(tx) {
        const { numUpdatedRows } = await tx
          .updateTable('leases')
          .set({ expires_at: EXPIRY })
          .where((eb) => eb.and({ key, holder }))
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n) throw busy();
      },
    });
  } finally {
    await db
      .deleteFrom('leases')
      .where((eb) => eb.and({ key, holder }))
      .execute();
  }
}

/** Those of processes that died. */
export async function forgetExpiredLeases(db: Db): Promise<void> {
  await db.deleteFrom('leases').where('expires_at', '<', sql<Date>`now()`).execute();
}

async function acquire(db: Db, key: string, holder: string): Promise<boolean> {
  const taken = await db
    .insertInto('leases')
    .values({ key, holder, expires_at: EXPIRY })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ holder, expires_at: EXPIRY })
        .where('leases.expires_at', '<', sql<Date>`now()`),
    )
    .returning('key')
    .executeTakeFirst();
  return taken !== undefined;
}

function busy(): ApiError {
  return new ApiError('rate_limited', 'An earlier request is still running.', { retry_after_seconds: 15 });
}
