import { existsSync, fsyncSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Log } from '../log';

/** A file of the data folder, as PostgreSQL sees it from inside WebAssembly. */
const MOUNTED_FILE = '/pglite/data/PG_VERSION';
const DURABLE_SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'max_wal_size=128MB'];

const databaseFolder = (dataDir: string): string => join(dataDir, 'database');

export const hasEmbeddedDatabase = (dataDir: string): boolean => existsSync(databaseFolder(dataDir));

export async function openEmbedded(dataDir: string, log: Log): Promise<PGlite> {
  const { PGlite } = await import('@electric-sql/pglite');
  const folder = databaseFolder(dataDir);
  if (!hasEmbeddedDatabase(dataDir)) {
    log.info(`Creating the database in ${dataDir} (first start only).`);
    // A database whose creation was cut short never opens again, so it gets its name only once it is whole.
    const draft = `${folder}.creating`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  const startParams = [...PGlite.defaultStartParams, ...DURABLE_SETTINGS.flatMap((setting) => ['-c', setting])];
  const pglite = await PGlite.create(folder, { startParams });
  passSyncsToDisk(pglite);
  return pglite;
}

/** PGlite runs no autovacuum, so the dead rows of sessions, jobs and progress would pile up for ever. */
export async function vacuumEmbedded(pglite: PGlite): Promise<void> {
  const { rows } = await pglite.query<{ name: string }>(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'pgboss')`,
  );
  for (const { name } of rows) await pglite.exec(`vacuum (analyze) ${name}`);
}

/** Emscripten's Node file system has no fsync and reports success anyway, so a power cut would lose commits. */
function passSyncsToDisk(pglite: PGlite): void {
  type StreamOperations = { fsync?(stream: { nfd?: number }): number };
  const { node } = pglite.Module.FS.lookupPath(MOUNTED_FILE, {});
  // All files share these operations. A folder has no descriptor.
  (node as unknown as { stream_ops: StreamOperations }).stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}
