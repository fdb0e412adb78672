import { sql } from 'kysely';
import type { Db } from './db/schema';

export interface Backlog {
  queue: string;
  waiting: number;
  oldestSeconds: number;
}

/** For each queue, the jobs that are due and not taken. Read from pg-boss's tables, whose own counts lag. */
export async function readBacklogs(db: Db): Promise<Backlog[]> {
  const { rows } = await sql<Backlog>`
    select queue.name as queue, due.*
    from pgboss.queue, lateral (
      select count(*)::int as waiting, coalesce(extract(epoch from now() - min(start_after)), 0)::float8 as "oldestSeconds"
      from pgboss.job
      where job.name = queue.name and state < 'active' and start_after <= now()
    ) due`.execute(db);
  return rows;
}

/** The sheets whose files a job will still look at. That covers every upload under way. */
export async function sheetsAwaitingRemoval(db: Db): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select data->>'sheetId' as id from pgboss.job where name = 'remove-files' and state <= 'active'`.execute(db);
  return rows.map(({ id }) => id);
}
