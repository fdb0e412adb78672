import { randomUUID } from 'node:crypto';
import { ApiError } from '@stavelight/shared/contract';
import type { Services } from '../../platform/services';
import { lockUser } from '../accounts';
import { getOwnSheet, lockSheet } from './access';
import { claimScanSlot } from './scan-slot';

export function scanAgain(deps: Services, userId: string, sheetId: string): Promise<void> {
  // One transaction: a crash must not leave the slot taken with no job to free it.
  return deps.db.transaction().execute(async (tx) => {
    await lockUser(tx, userId);
    await lockSheet(tx, sheetId);
    const sheet = await getOwnSheet(tx, userId, sheetId);
    if (sheet.state === 'Rejected') throw new ApiError('wrong_state', 'A rejected sheet cannot be scanned again.');
    if (sheet.origin === 'import') throw new ApiError('wrong_state', 'An imported sheet has no pages to scan.');

    const scanId = randomUUID();
    await claimScanSlot(deps, tx, { userId, scanId, isFree: sheet.state === 'Failed' });
    await tx
      .updateTable('sheets')
      .set({ state: 'InProgress', scan_id: scanId, progress: 0, seconds_left: null, error: null, error_message: null })
      .where('id', '=', sheetId)
      .execute();
    await deps.jobs.enqueue(tx, 'scan', { sheetId, scanId });
  });
}
