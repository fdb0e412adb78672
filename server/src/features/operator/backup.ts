import { mkdir, open, readdir, writeFile } from 'node:fs/promises';
import { sql } from 'kysely';
import pLimit from 'p-limit';
import { LATEST_MIGRATION } from '../../platform/db/migrate';
import type { Db, Tx } from '../../platform/db/schema';
import { errorCode } from '../../platform/error-code';
import { createDiskStore } from '../../platform/files';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';
import { BACKED_UP_TABLES, BACKUP_FORMAT, filesPath, type Manifest, manifestPath, tablePath } from './backup-format';

const ROWS_PER_FETCH = 100;
/** A copy has some twenty steps, and in a busy server each waits for its turn. */
const FILES_AT_ONCE = 16;

/** Copies one moment of the database, as JSON lines that either engine can load, and then the uploads it names. */
export async function backUp(
  { db, files, clock }: Pick<Services, 'db' | 'files' | 'clock'>,
  folder: string,
): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  if ((await readdir(folder)).length > 0) throw new OperatorError(`${folder} is not empty. Back up to a new folder.`);
  const manifest: Manifest = {
    format: BACKUP_FORMAT,
    created_at: clock.now().toISOString(),
    migration: LATEST_MIGRATION,
    tables: [],
    files: [],
    deleted_sheets: [],
  };

  const snapshot = db.transaction().setIsolationLevel('repeatable read');
  const uploads = await snapshot.execute(async (tx) => {
    for (const name of BACKED_UP_TABLES) manifest.tables.push({ name, rows: await dumpTable(tx, name, folder) });
    return tx.selectFrom('sheet_files').select(['sheet_id', 'storage_key']).execute();
  });

  const copies = createDiskStore(filesPath(folder));
  const limit = pLimit(FILES_AT_ONCE);
  const copying = limit.map(uploads, async ({ storage_key: key }) => {
    const content = await files
      .read(key)
      .catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
    return content ? [{ key, size_bytes: await copies.put(key, content) }] : [];
  });
  manifest.files = (await copying.finally(() => limit.clearQueue())).flat();
  const copied = new Set(manifest.files.map(({ key }) => key));
  const missing = uploads.filter(({ storage_key }) => !copied.has(storage_key)).map(({ sheet_id }) => sheet_id);
  const living = await findLiving(db, missing);
  manifest.deleted_sheets = [...new Set(missing)].filter((id) => !living.has(id));
  await writeFile(manifestPath(folder), JSON.stringify(manifest, null, 2), { flush: true });

  const lost = missing.filter((id) => living.has(id)).length;
  const note = lost > 0 ? ` ${lost} more are missing from storage; "stavelight files check" lists them.` : '';
  return `Backed up ${describeBackup(manifest)} to ${folder}.${note}`;
}

export function describeBackup({ tables, files, deleted_sheets }: Manifest): string {
  const rowsOf = (table: string): number => tables.find(({ name }) => name === table)?.rows ?? 0;
  const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
  const sheets = count(rowsOf('sheets') - deleted_sheets.length, 'sheet');
  return `${count(rowsOf('users'), 'account')}, ${sheets} and ${count(files.length, 'uploaded file')}`;
}

async function findLiving(db: Db, sheetIds: string[]): Promise<Set<string>> {
  const sheets = db
    .selectFrom('sheets')
    .select('id')
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(sheetIds))));
  return new Set((await sheets.execute()).map(({ id }) => id));
}

async function dumpTable(tx: Tx, table: string, folder: string): Promise<number> {
  const file = await open(tablePath(folder, table), 'w', 0o600);
  let count = 0;
  try {
    await sql`declare dump no scroll cursor for select row_to_json(t)::text as line from ${sql.table(table)} t`.execute(
      tx,
    );
    for (;;) {
      const { rows } = await sql<{ line: string }>`fetch ${sql.lit(ROWS_PER_FETCH)} from dump`.execute(tx);
      if (rows.length === 0) break;
      await file.appendFile(rows.map(({ line }) => `${line}\n`).join(''));
      count += rows.length;
    }
    await sql`close dump`.execute(tx);
    await file.sync();
  } finally {
    await file.close();
  }
  return count;
}
