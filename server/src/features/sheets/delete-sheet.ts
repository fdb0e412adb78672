import type { Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { refundScan } from '../accounts';
import { findSheet, getOwnSheet, lockSheet } from './access';

export const SHEETS_FOLDER = 'sheets';
export const storagePrefix = (sheetId: string): string => `${SHEETS_FOLDER}/${sheetId}`;
export const sheetIdOf = (key: string): string | undefined => /^sheets\/([\da-f-]{36})\//.exec(key)?.[1];

export function deleteSheet(deps: Services, userId: string, sheetId: string): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockSheet(tx, sheetId);
    const sheet = await getOwnSheet(tx, userId, sheetId);
    if (sheet.state === 'InProgress') await refundScan(tx, sheet.scan_id);
    await eraseSheet(deps, tx, sheetId);
  });
}

export async function eraseSheet({ jobs }: Services, tx: Tx, sheetId: string): Promise<void> {
  await tx.deleteFrom('sheets').where('id', '=', sheetId).execute();
  await jobs.enqueue(tx, 'remove-files', { sheetId });
}

/** The `remove-files` job. It leaves the files of a living sheet alone. */
export async function removeOrphanedFiles({ db, files }: Services, { sheetId }: { sheetId: string }): Promise<void> {
  if (!(await findSheet(db, sheetId))) await files.removeAll(storagePrefix(sheetId));
}
