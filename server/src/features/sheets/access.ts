import { ApiError, VISIBILITY } from '@stavelight/shared/contract';
import { DAY_MS } from '../../platform/clock';
import type { Db, Row, Tx } from '../../platform/db/schema';
import { isId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { hasPremiumAccess } from '../accounts';
import { isReported } from './feedback';

export type SheetRow = Row<'sheets'>;

/** How long a guest's scan waits for its code. */
export const GUEST_SCAN_LIFE_MS = DAY_MS;

export interface Reader {
  user?: Row<'users'>;
  ticket?: string;
}

/** Also the answer for a stranger's private sheet, so that ids reveal nothing. */
export const noSuchSheet = (): ApiError =>
  new ApiError('not_found', 'This sheet does not exist, or you may not open it.');

export async function getReadableSheet(deps: Services, db: Db, id: string, reader: Reader): Promise<SheetRow> {
  const sheet = await findSheet(db, id);
  if (!sheet || !(await mayRead(deps, db, sheet, reader))) throw noSuchSheet();
  return sheet;
}

export async function getOwnSheet(db: Db, userId: string, id: string): Promise<SheetRow> {
  const sheet = await findSheet(db, id);
  if (sheet?.owner_id !== userId) throw noSuchSheet();
  return sheet;
}

/** Holds the row until the transaction ends. */
export async function lockSheet(tx: Tx, id: string): Promise<void> {
  if (isId(id)) await tx.selectFrom('sheets').select('id').where('id', '=', id).forUpdate().execute();
}

export async function findSheet(db: Db, id: string): Promise<SheetRow | undefined> {
  return isId(id) ? db.selectFrom('sheets').selectAll().where('id', '=', id).executeTakeFirst() : undefined;
}

async function mayRead(deps: Services, db: Db, sheet: SheetRow, { user, ticket }: Reader): Promise<boolean> {
  if (sheet.owner_id === null) {
    const isFresh = sheet.created_at > deps.clock.now(-GUEST_SCAN_LIFE_MS);
    return isFresh && ticket !== undefined && deps.signer.open('sheet-ticket', ticket) === sheet.id;
  }
  if (sheet.owner_id === user?.id || sheet.visibility === VISIBILITY.public) return true;
  if (!user) return false;
  if (sheet.visibility === VISIBILITY.premium && (await hasPremiumAccess(deps, db, user.id))) return true;
  return user.role === 'admin' && isReported(db, sheet.id);
}
