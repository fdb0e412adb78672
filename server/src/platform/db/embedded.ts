import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Log } from '../log';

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
  return PGlite.create(folder);
}
