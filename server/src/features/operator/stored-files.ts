import { join } from 'node:path';
import pLimit from 'p-limit';
import { errorCode } from '../../platform/error-code';
import { createDiskStore, type FileStore, isKey } from '../../platform/files';
import { sheetsAwaitingRemoval } from '../../platform/job-backlog';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';
import { SHEETS_FOLDER, sheetIdOf, storagePrefix } from '../sheets';

type Deps = Pick<Services, 'db' | 'files'>;

const COPIES_AT_ONCE = 8;
const MAX_LISTED = 20;

/** Fails if a sheet has lost an upload. */
export async function checkFiles(deps: Deps): Promise<string> {
  const uploads = () => deps.db.selectFrom('sheet_files').select('storage_key').execute();
  // Only an upload that is named both before and after the listing had to be in it.
  const before = new Set((await uploads()).map((row) => row.storage_key));
  const stored = await storedKeys(deps.files);
  const missing = (await uploads()).map((row) => row.storage_key).filter((key) => before.has(key) && !stored.has(key));
  const orphans = await findOrphans(deps, stored);
  const summary = `Stored files: ${stored.size}. Missing uploads: ${missing.length}. Sheets that are gone and left files: ${orphans.length}.`;
  if (missing.length === 0) return summary;
  throw new OperatorError([summary, ...missing.slice(0, MAX_LISTED)].join('\n'));
}

/** Never run unasked: to an older copy of the database, every later upload looks like an orphan. */
export async function pruneFiles(deps: Deps): Promise<string> {
  const stored = await storedKeys(deps.files);
  const orphans = await findOrphans(deps, stored);
  const hasSheets = await deps.db.selectFrom('sheets').select('id').limit(1).executeTakeFirst();
  if (orphans.length > 0 && !hasSheets) {
    throw new OperatorError(
      'This database has no sheets, so it may not be the one that the files belong to. Nothing was removed.',
    );
  }
  for (const sheetId of orphans) await deps.files.removeAll(storagePrefix(sheetId));
  return `Sheets that are gone and whose files were removed: ${orphans.length}.`;
}

/** Passes over what the bucket has, so it can be run again: a stored file never changes. */
export async function copyFilesToBucket(dataDir: string, bucket: FileStore): Promise<string> {
  const folder = join(dataDir, 'files');
  const disk = createDiskStore(folder);
  const [local, present] = await Promise.all([storedKeys(disk), storedKeys(bucket)]);
  if (local.size === 0) throw new OperatorError(`There are no files in ${folder}. Set DATA_DIR as for the server.`);
  const wanted = [...local].filter((key) => isKey(key) && !present.has(key));
  const limit = pLimit(COPIES_AT_ONCE);
  const copies = wanted.map((key) => limit(() => copyUnlessGone(key, disk, bucket)));
  const copied = await Promise.all(copies).finally(() => limit.clearQueue());
  return `Files copied to the bucket: ${copied.filter(Boolean).length}. Nothing was removed from ${folder}.`;
}

async function copyUnlessGone(key: string, from: FileStore, to: FileStore): Promise<boolean> {
  const content = await from
    .read(key)
    .catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
  if (content) await to.put(key, content);
  return content !== undefined;
}

async function storedKeys(files: FileStore): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const key of files.list(SHEETS_FOLDER)) keys.add(key);
  return keys;
}

async function findOrphans({ db }: Deps, stored: Set<string>): Promise<string[]> {
  const orphans = new Set([...stored].flatMap((key) => sheetIdOf(key) ?? []));
  // In this order: an upload has its job from before its first file until after its sheet is saved.
  for (const id of await sheetsAwaitingRemoval(db)) orphans.delete(id);
  for (const { id } of await db.selectFrom('sheets').select('id').execute()) orphans.delete(id);
  return [...orphans];
}
