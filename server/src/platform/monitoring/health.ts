import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { SECOND_MS } from '../clock';
import type { Services } from '../services';
import { waitAtMost } from '../wait-at-most';

const CHECK_LIMIT_MS = 5 * SECOND_MS;

export interface Health {
  check(): Promise<{ database: boolean; storage: boolean }>;
  /** Ready from when work is taken until the process is asked to stop. */
  phase: 'starting' | 'ready' | 'stopping';
}

export function createHealth({ db, files }: Pick<Services, 'db' | 'files'>): Health {
  const checkDatabase = oneAtATime(() => sql`select 1`.execute(db));
  const checkStorage = oneAtATime(() => files.check());
  return {
    phase: 'starting',
    async check() {
      const [database, storage] = await Promise.all([checkDatabase(), checkStorage()]);
      return { database, storage };
    },
  };
}

/** Anyone may ask, so callers share the check that is under way. */
function oneAtATime(check: () => Promise<unknown>): () => Promise<boolean> {
  let underWay: Promise<boolean> | undefined;
  async function run(): Promise<boolean> {
    const passes = check().then(
      () => true,
      () => false,
    );
    return (await waitAtMost(CHECK_LIMIT_MS, passes)) ?? false;
  }
  return () => (underWay ??= run().finally(() => (underWay = undefined)));
}

export function registerProbes(app: FastifyInstance, { db, health }: Pick<Services, 'db' | 'health'>): void {
  const probe = { config: { isProbe: true } };
  app.get('/livez', probe, (_request, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  app.get('/healthz', probe, async (_request, reply) => {
    await sql`select 1`.execute(db);
    return reply.header('cache-control', 'no-store').send({ status: 'ok' });
  });
  app.get('/readyz', probe, async (_request, reply) => {
    const { database, storage } = await health.check();
    const whenRunning = database && storage ? 'ok' : 'unavailable';
    const status = health.phase === 'ready' ? whenRunning : health.phase;
    return reply
      .code(status === 'ok' ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status, database, storage });
  });
}
