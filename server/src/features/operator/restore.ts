import { open, readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { MIGRATION_NAMES, migrate } from '../../platform/db/migrate';
import type { Db, Tx } from '../../platform/db/schema';
import { errorMessage } from '../../platform/error-code';
import { createDiskStore } from '../../platform/files';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';
import { repeatDeletion, requeueUnfinishedScans } from '../sheets';
import { describeBackup } from './backup';
import { BACKUP_FORMAT, filesPath, type Manifest, manifestPath, manifestSchema, tablePath } from './backup-format';

const ROWS_PER_INSERT = 100;

export async function readManifest(folder: string): Promise<Manifest> {
  let manifest: Manifest;
  try {
    manifest = manifestSchema.parse(JSON.parse(await readFile(manifestPath(folder), 'utf8')));
  } catch {
    throw new OperatorError(`${folder} is not a finished backup: its backup.json is missing or damaged.`);
  }
  if (manifest.format > BACKUP_FORMAT || !MIGRATION_NAMES.includes(manifest.migration)) {
    throw new OperatorError('This backup was made by a newer Stavelight. Upgrade before restoring it.');
  }
  return manifest;
}

/** Loads a backup into a database that holds no account or sheet. */
export async function restore(
  { db, files, jobs }: Pick<Services, 'db' | 'files' | 'jobs'>,
  folder: string,
): Promise<string> {
  const manifest = await readManifest(folder);
  await assertUnused(db);
  // The rows go into the schema they came from, and then through the same migrations as a live database. If a server
  // has already set up a later schema, the columns that the backup lacks take their defaults.
  await migrate(db, manifest.migration);

  const copies = createDiskStore(filesPath(folder));
  try {
    for (const { key, size_bytes } of manifest.files) {
      if ((await files.put(key, await copies.read(key))) !== size_bytes) throw new Error(`${key} has the wrong size`);
    }
    await db.transaction().execute(async (tx) => {
      for (const { name, rows } of manifest.tables) {
        if ((await loadTable(tx, name, folder)) !== rows) throw new Error(`${name}.jsonl should hold ${rows} rows`);
      }
      await sql`select setval(pg_get_serial_sequence('sheets', 'position'), max(position)) from sheets`.execute(tx);
      for (const id of manifest.deleted_sheets) await repeatDeletion({ jobs }, tx, id);
      await requeueUnfinishedScans({ db: tx, jobs });
    });
  } catch (error) {
    throw new OperatorError(`The backup could not be restored, and no rows were loaded: ${errorMessage(error)}.`);
  }
  await migrate(db);
  return `Restored ${describeBackup(manifest)} from ${manifest.created_at}.`;
}

async function assertUnused(db: Db): Promise<void> {
  const { rows } = await sql<{ is_migrated: boolean }>`select to_regclass('sheets') is not null as is_migrated`.execute(
    db,
  );
  if (!rows[0]?.is_migrated) return;
  const used = await db
    .selectFrom('users')
    .select('id')
    .unionAll(db.selectFrom('sheets').select('id'))
    .limit(1)
    .execute();
  if (used.length > 0) {
    throw new OperatorError(
      'This database already holds accounts or sheets. Restore into a new DATA_DIR or an empty database.',
    );
  }
}

async function loadTable(tx: Tx, name: string, folder: string): Promise<number> {
  const table = sql.table(name);
  let batch: string[] = [];
  let count = 0;

  async function insertBatch(): Promise<void> {
    if (!batch[0]) return;
    const json = `[${batch.join(',')}]`;
    const columns = sql.join(Object.keys(JSON.parse(batch[0])).map((column) => sql.id(column)));
    await sql`insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, ${json}::text::json)`.execute(
      tx,
    );
    count += batch.length;
    batch = [];
  }

  const file = await open(tablePath(folder, name));
  try {
    for await (const line of file.readLines()) {
      if (batch.push(line) === ROWS_PER_INSERT) await insertBatch();
    }
    await insertBatch();
  } finally {
    await file.close();
  }
  return count;
}
