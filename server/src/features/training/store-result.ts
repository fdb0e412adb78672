import { randomUUID } from 'node:crypto';
import type { ResultResponse, ResultStamp } from '@stavelight/shared/contract';
import { type Insertable, sql } from 'kysely';
import { type Clock, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/clock';
import type { Tables, Tx } from '../../platform/db/schema';
import { lockKey } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { findTimeZone, loadStreak } from './activity';
import { impossible } from './check-result';
import { dayIn } from './days';

type NewResult = Insertable<Tables['training_results']>;
export type ResultFacts = Omit<NewResult, 'user_id' | 'id' | 'completed_at' | 'time_zone' | 'day'>;

export interface Submission {
  userId: string;
  stamp: ResultStamp;
  facts: ResultFacts;
  /** Throws to refuse a result that is not stored yet. */
  admit?: (tx: Tx, completedAt: Date) => Promise<void>;
}

const CLOCK_SLACK_MS = 5 * MINUTE_MS;
const OLDEST_RESULT_DAYS = 366;
/** On the day the clocks go back. */
const LONGEST_DAY_SECONDS = (25 * HOUR_MS) / SECOND_MS;
/** The sheet player reports once a minute and at every pause. */
const MOST_RESULTS_A_DAY = 3000;

export async function storeResult(
  deps: Services,
  { userId, stamp, facts, admit }: Submission,
): Promise<ResultResponse> {
  const { db, clock } = deps;
  const timeZone = await findTimeZone(db, userId, stamp.time_zone);
  const stored = await db.transaction().execute(async (tx) => {
    await lockKey(tx, `training:${userId}`);
    const completedAt = findCompletion(clock, stamp);
    const row: NewResult = {
      ...facts,
      seconds: Math.round(facts.seconds),
      user_id: userId,
      id: stamp.id ?? randomUUID(),
      completed_at: completedAt,
      time_zone: timeZone,
      day: dayIn(timeZone, completedAt),
    };
    const earlier = await findSame(tx, row, stamp.id !== undefined);
    if (earlier) return { date: earlier.day, is_duplicate: true };
    await admit?.(tx, completedAt);
    await assertFitsItsDay(tx, row);
    await tx.insertInto('training_results').values(row).execute();
    return { date: row.day, is_duplicate: false };
  });
  return { ...stored, streak: await loadStreak(deps, userId, { time_zone: timeZone }) };
}

/** By the server's clock. A sender's clock is trusted for how long ago it was, if it also says what time it is. */
function findCompletion(clock: Clock, { completed_at, sent_at }: ResultStamp): Date {
  if (!completed_at) return clock.now();
  const ageMs = (sent_at ? Date.parse(sent_at) : clock.now().getTime()) - Date.parse(completed_at);
  // A clock that was put back between finishing and sending must not cost the result.
  if (!sent_at && ageMs < -CLOCK_SLACK_MS) throw impossible('This result is dated in the future.');
  if (ageMs > OLDEST_RESULT_DAYS * DAY_MS) throw impossible('This result is more than a year old.');
  return clock.now(-Math.max(0, ageMs));
}

/** Without an id, an equal result is a repeat if it ended sooner after the other than it could have been done again. */
function findSame(tx: Tx, row: NewResult, hasId: boolean): Promise<{ day: string } | undefined> {
  const own = tx.selectFrom('training_results').select('day').where('user_id', '=', row.user_id);
  if (hasId) return own.where('id', '=', row.id).executeTakeFirst();
  const [endMs, overlapMs] = [new Date(row.completed_at).getTime(), (row.seconds * SECOND_MS) / 2];
  return own
    .where((eb) => eb.and({ area: row.area, category: row.category, seconds: row.seconds }))
    .where('level', 'is not distinct from', row.level ?? null)
    .where('score', 'is not distinct from', row.score ?? null)
    .where((eb) => eb.between('completed_at', new Date(endMs - overlapMs), new Date(endMs + overlapMs)))
    .executeTakeFirst();
}

async function assertFitsItsDay(tx: Tx, row: NewResult): Promise<void> {
  const { seconds, count } = await tx
    .selectFrom('training_results')
    .select([sql<number>`coalesce(sum(seconds), 0)::integer`.as('seconds'), sql<number>`count(*)::integer`.as('count')])
    .where('user_id', '=', row.user_id)
    .where('day', '=', row.day)
    .executeTakeFirstOrThrow();
  if (seconds + row.seconds > LONGEST_DAY_SECONDS)
    throw impossible(`With this result, ${row.day} would hold more than a day of training.`);
  if (count >= MOST_RESULTS_A_DAY) throw impossible(`${row.day} already holds ${MOST_RESULTS_A_DAY} results.`);
}
