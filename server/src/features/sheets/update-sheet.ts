import { isDeepStrictEqual } from 'node:util';
import { ApiError, type UpdateSheetResponse } from '@stavelight/shared/contract';
import type { updateSheetRequest } from '@stavelight/shared/contract/schemas';
import type { z } from 'zod';
import type { Row, Tx } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { getReadableSheet, lockSheet, type SheetRow } from './access';
import { saveFeedback } from './feedback';
import { type ParsedEdit, parseEdit } from './parse-edit';
import { presentSheet } from './read-sheets';
import { addRevision, getRevision } from './revisions';

type Changes = z.output<typeof updateSheetRequest>;

export async function updateSheet(
  deps: Services,
  user: Row<'users'>,
  id: string,
  changes: Changes,
): Promise<UpdateSheetResponse> {
  const { db } = deps;
  const before = await getReadableSheet(deps, db, id, { user });
  assertAllowed(before, user, changes);
  // Parsing can take seconds, so it happens before any lock is taken.
  const edit = isEdit(changes) ? await parseEdit(db, before, changes) : undefined;

  const outcome = await db.transaction().execute(async (tx): Promise<SheetRow | ApiError> => {
    await lockSheet(tx, id);
    const sheet = await getReadableSheet(deps, tx, id, { user });
    assertAllowed(sheet, user, changes);

    const revision = edit ? await saveEdit(deps, tx, sheet, edit, changes.base_revision) : sheet.revision;
    // Returned, not thrown: the refused edit has to be committed to be kept.
    if (revision instanceof ApiError) return revision;

    await saveFeedback(deps, tx, { sheet_id: id, user_id: user.id }, changes);
    if (sheet.owner_id !== user.id) return sheet;
    const { title, description, visibility } = changes;
    return tx
      .updateTable('sheets')
      .set({ title, description, visibility, revision, state: changes.discard ? 'Rejected' : sheet.state })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  if (outcome instanceof ApiError) throw outcome;
  return { data: await presentSheet(db, outcome, user), warnings: edit?.warnings ?? [] };
}

function isEdit({ abc_notation, score }: Changes): boolean {
  return abc_notation !== undefined || score !== undefined;
}

function assertAllowed(sheet: SheetRow, user: Row<'users'>, changes: Changes): void {
  const { title, description, visibility, discard } = changes;
  const changesSheet =
    discard || isEdit(changes) || [title, description, visibility].some((value) => value !== undefined);
  if (changesSheet && sheet.owner_id !== user.id) throw new ApiError('forbidden', 'Only its owner may change a sheet.');
  if (discard && changes.quality !== 'terrible') {
    throw invalidFields({ discard: ['A sheet is discarded together with the quality "terrible".'] });
  }
  if ((discard || isEdit(changes)) && sheet.state !== 'Completed') {
    throw new ApiError('wrong_state', `Only a Completed sheet can be edited or discarded; this one is ${sheet.state}.`);
  }
}

/** The number of the revision that now holds the edit, or the refusal of a save from a stale tab. */
async function saveEdit(
  deps: Services,
  tx: Tx,
  sheet: SheetRow,
  edit: ParsedEdit,
  base?: number,
): Promise<number | ApiError> {
  const current = await getRevision(tx, sheet, sheet.revision ?? 0);
  // A repeated request, or an editor that was opened and closed. Neither should cost the scan's own detail.
  const isSameText = edit.text === undefined || edit.text === current.abc_notation;
  if (isSameText && (!edit.bringsScore || isDeepStrictEqual(edit.score, current.score))) return current.number;

  const isStale = base !== undefined && base !== current.number;
  const source = isStale ? 'refused' : edit.text === undefined ? 'pointing' : 'abc';
  const number = await addRevision(deps, tx, sheet.id, { source, score: edit.score, abcText: edit.text });
  if (!isStale) return number;
  return new ApiError('stale_revision', 'This sheet has changed since you opened it. Both versions have been kept.', {
    revision: current.number,
    abc_notation: current.abc_notation,
    kept_revision: number,
  });
}
