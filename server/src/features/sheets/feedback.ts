import type { FeedbackQuality } from '@stavelight/shared/contract';
import type { Db, Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';

export interface FeedbackChange {
  quality?: FeedbackQuality | null;
  feedback?: string | null;
}

export interface Report extends Row<'feedback'> {
  title: string;
  email: string;
}

/** One entry per user and sheet. A later call changes only the parts it names. */
export async function saveFeedback(
  { clock }: Pick<Services, 'clock'>,
  tx: Tx,
  key: { sheet_id: string; user_id: string },
  { quality, feedback }: FeedbackChange,
): Promise<void> {
  const text = feedback?.trim();
  if (!quality && !text) return;
  const given = { created_at: clock.now(), ...(quality && { quality }), ...(text && { text }) };
  await tx
    .insertInto('feedback')
    .values({ ...key, text: '', ...given })
    .onConflict((conflict) => conflict.columns(['sheet_id', 'user_id']).doUpdateSet(given))
    .execute();
}

export function findFeedback(db: Db, userId: string, sheetIds: string[]): Promise<Row<'feedback'>[]> {
  return db
    .selectFrom('feedback')
    .selectAll()
    .where('user_id', '=', userId)
    .where((eb) => eb('sheet_id', '=', eb.fn.any(eb.val(sheetIds))))
    .execute();
}

export async function isReported(db: Db, sheetId: string): Promise<boolean> {
  return (await reports(db).select('sheet_id').where('sheet_id', '=', sheetId).limit(1).execute()).length > 0;
}

export function listReports(db: Db): Promise<Report[]> {
  return reports(db)
    .innerJoin('sheets', 'sheets.id', 'feedback.sheet_id')
    .innerJoin('users', 'users.id', 'feedback.user_id')
    .selectAll('feedback')
    .select(['sheets.title', 'users.email'])
    .orderBy('feedback.created_at', 'desc')
    .execute();
}

/** A complaint: a poor rating, or words without a rating. Praise does not open a private sheet to admins. */
function reports(db: Db) {
  return db
    .selectFrom('feedback')
    .where((eb) => eb.or([eb('quality', 'is', null), eb('quality', 'in', ['bad', 'terrible'])]));
}
