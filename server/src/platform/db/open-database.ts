import { Kysely, PGliteDialect, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { type ConstructorOptions, fromPglite } from 'pg-boss';
import { SECOND_MS } from '../clock';
import { errorMessage } from '../error-code';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';
import { openEmbedded, vacuumEmbedded } from './embedded';
import type { Db } from './schema';
import { watchForSilence } from './watch-for-silence';

export interface Database {
  db: Db;
  isEmbedded: boolean;
  queueOptions: ConstructorOptions;
  /** The upkeep that a PostgreSQL server does by itself. */
  vacuum(): Promise<void>;
  close(): Promise<void>;
}

/** PostgreSQL when a URL is given, else PGlite in the data folder, whose lock the caller must hold. */
export async function openDatabase(where: { databaseUrl?: string; dataDir: string }, log: Log): Promise<Database> {
  if (where.databaseUrl) return connect(where.databaseUrl, log);
  const pglite = await openEmbedded(where.dataDir, log);
  const db: Db = new Kysely({ dialect: new PGliteDialect({ pglite }) });
  return {
    db,
    isEmbedded: true,
    queueOptions: { db: fromPglite(pglite), backend: 'pglite' },
    vacuum: () => vacuumEmbedded(pglite),
    close: () => pglite.close(),
  };
}

async function connect(connectionString: string, log: Log): Promise<Database> {
  const watch = watchForSilence(connectionString, log);
  const connection = { connectionString, connectionTimeoutMillis: 10 * SECOND_MS, stream: watch.openSocket };
  const pool = new pg.Pool(connection);
  // Unheard, the error of a dropped connection would end the process. The pool reconnects by itself.
  pool.on('error', (error) => log.error(`A database connection was lost: ${errorMessage(error)}`));
  pool.on('connect', (client) => client.on('error', () => {}));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const close = (): Promise<void> => db.destroy().finally(() => watch.stop());
  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await close();
    throw new OperatorError(`The database in DATABASE_URL cannot be used: ${errorMessage(error)}`);
  }
  return {
    db,
    isEmbedded: false,
    queueOptions: { ...connection, max: 4 },
    vacuum: async () => {},
    close,
  };
}
