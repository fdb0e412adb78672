import type { Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { refundScan } from '../accounts';
import { findSheet, getOwnSheet, lockSheet, type SheetRow } from './access';

export const SHEETS_FOLDER = 'sheets';
export const storagePrefix = (sheetId: string): string => `${SHEETS_FOLDER}/${sheetId}`;
export const sheetIdOf = (key: string): string | undefined => /^sheets\/([\da-f-]{36})\//.exec(key)?.[1];

export function deleteSheet(deps: Services, userId: string, sheetId: string): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockSheet(tx, sheetId);
    await refundAndErase(deps, tx, await getOwnSheet(tx, userId, sheetId));
  });
}

/** For a restored sheet that was deleted while its backup was made. */
export async function repeatDeletion(deps: Pick<Services, 'jobs'>, tx: Tx, sheetId: string): Promise<void> {
  const sheet = await findSheet(tx, sheetId);
  if (sheet) await refundAndErase(deps, tx, sheet);
}

async function refundAndErase(deps: Pick<Services, 'jobs'>, tx: Tx, sheet: SheetRow): Promise<void> {
  if (sheet.state === 'InProgress') await refundScan(tx, sheet.scan_id);
  await eraseSheet(deps, tx, sheet.id);
}

export async function eraseSheet({ jobs }: Pick<Services, 'jobs'>, tx: Tx, sheetId: string): Promise<void> {
  await tx.deleteFrom('sheets').where('id', '=', sheetId).execute();
  await jobs.enqueue(tx, 'remove-files', { sheetId });
}

/** The `remove-files` job. It leaves the files of a living sheet alone. */
export async function removeOrphanedFiles({ db, files }: Services, { sheetId }: { sheetId: string }): Promise<void> {
  if (!(await findSheet(db, sheetId))) await files.removeAll(storagePrefix(sheetId));
}
