import { ApiError, type EarTestResponse, findLeaps, type Leap } from '@stavelight/shared/contract';
import { findLines } from '@stavelight/shared/score';
import type { Row } from '../../platform/db/schema';
import { invalidFields } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { getReadableSheet, getRevision } from '../sheets';

/** The intervals in one line of a sheet; in its top line unless another is named. */
export async function loadSheetLeaps(
  deps: Services,
  user: Row<'users'> | undefined,
  sheetId: string,
  lineId?: string,
): Promise<{ leaps: Leap[]; sheet: EarTestResponse['sheet'] }> {
  const sheet = await getReadableSheet(deps, deps.db, sheetId, { user });
  if (sheet.revision === null) throw new ApiError('wrong_state', 'This sheet has no music yet.');
  const { score } = await getRevision(deps.db, sheet, sheet.revision);
  const line = findLines(score).find(({ id }) => id === (lineId ?? id));
  if (!line) throw invalidFields({ line: ['This sheet has no such part.'] });

  const leaps = findLeaps(score, line.id);
  if (new Set(leaps.map(({ item }) => item)).size < 2) {
    throw new ApiError('wrong_state', 'This part has fewer than two different intervals. Choose another part.');
  }
  return { leaps, sheet: { id: sheet.id, title: sheet.title } };
}
