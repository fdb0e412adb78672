import { ApiError } from '@stavelight/shared/contract';
import type { Db, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { lockUser, noScansLeft, remainingScans, spendScan } from '../accounts';
import type { SheetRow } from './access';

/** A user runs one scan at a time. The slot is theirs once the caller has marked a sheet InProgress. */
export async function claimScanSlot(
  deps: Services,
  tx: Tx,
  { userId, scanId, isFree = false }: { userId: string; scanId: string; isFree?: boolean },
): Promise<void> {
  await lockUser(tx, userId);
  await assertSlotFree(tx, userId);
  if (!isFree && !(await spendScan(deps, tx, userId, scanId))) throw noScansLeft();
}

/** The same rules without locks or spending, to refuse early. */
export async function assertMayScan(deps: Services, db: Db, userId: string): Promise<void> {
  await assertSlotFree(db, userId);
  if ((await remainingScans(deps, db, userId)) === 0) throw noScansLeft();
}

export function findRunningScans(db: Db, userId: string): Promise<SheetRow[]> {
  return db.selectFrom('sheets').selectAll().where('owner_id', '=', userId).where('state', '=', 'InProgress').execute();
}

async function assertSlotFree(db: Db, userId: string): Promise<void> {
  if ((await findRunningScans(db, userId)).length === 0) return;
  const message = 'Another sheet is being scanned. Wait for it to finish.';
  throw new ApiError('is_processing_active', message, { is_processing_active: true });
}
