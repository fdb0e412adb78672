import type { FeedbackQuality } from '@stavelight/shared/contract';
import type { SelectQueryBuilder } from 'kysely';
import type { Db, Row, Tables, Tx } from '../../platform/db/schema';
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
export function reports(db: Db): SelectQueryBuilder<Tables, 'feedback', object> {
  return db
    .selectFrom('feedback')
    .where((eb) => eb.or([eb('quality', 'is', null), eb('quality', 'in', ['bad', 'terrible'])]));
}
