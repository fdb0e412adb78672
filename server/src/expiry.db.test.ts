import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY_MS } from './platform/clock';
import { newEmail, sharedTestServer } from './testing/test-server';
import { sweep } from './worker';

const EXPIRING = ['sign_in_codes', 'sessions', 'session_rotations', 'rate_events', 'handled_events', 'leases'];
const server = sharedTestServer();

async function tablesWithRows() {
  const hasRows = async (table) => (await sql`select from ${sql.table(table)}`.execute(server.services.db)).rows.length;
  const counts = await Promise.all(EXPIRING.map(hasRows));
  return EXPIRING.filter((_, index) => counts[index] > 0);
}

test('servers that clear up at the same moment remove all that has expired, and nothing of a member', async () => {
  const { db, clock } = server.services;
  const member = await server.signUp();
  const kept = await server.scan(member);
  await server.post('/accounts/refresh-token', { refresh: member.refresh });
  await server.upload(undefined, { email: newEmail() });
  await db
    .insertInto('handled_events')
    .values({ key: 'an-event', forget_at: clock.now(DAY_MS) })
    .execute();
  await db
    .insertInto('leases')
    .values({ key: 'of-a-dead-process', holder: randomUUID(), expires_at: new Date(0) })
    .execute();
  expect(await tablesWithRows()).toEqual(EXPIRING);
  expect(await server.storedSheets()).toHaveLength(2);

  server.skip(181 * DAY_MS);
  await Promise.all([server.processes[0], server.processes.at(-1)].map(({ services }) => sweep(services)));

  expect(await tablesWithRows()).toEqual([]);
  expect(await db.selectFrom('sheets').select('id').execute()).toEqual([{ id: kept.id }]);
  await expect.poll(server.storedSheets).toEqual([kept.id]);
  expect(server.errors).toEqual([]);
});
