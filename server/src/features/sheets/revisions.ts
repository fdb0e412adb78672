import { ApiError, type Revision, type RevisionSummary } from '@stavelight/shared/contract';
import { type Score, writeAbc } from '@stavelight/shared/score';
import type { Db, Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import type { SheetRow } from './access';
import { toOneLine } from './titles';

interface NewRevision {
  source: RevisionSummary['source'];
  score: Score;
  abcText?: string;
  modelName?: string;
}

/** Stores a revision without making it the current one. The caller holds the sheet's lock. */
export async function addRevision(
  { clock }: Pick<Services, 'clock'>,
  tx: Tx,
  sheetId: string,
  revision: NewRevision,
): Promise<number> {
  const { last } = await tx
    .selectFrom('revisions')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .where('sheet_id', '=', sheetId)
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  await tx
    .insertInto('revisions')
    .values({
      sheet_id: sheetId,
      number,
      source: revision.source,
      score: JSON.stringify(revision.score),
      composer: revision.score.composer && toOneLine(revision.score.composer),
      abc_text: revision.abcText,
      model_name: revision.modelName,
      created_at: clock.now(),
    })
    .execute();
  return number;
}

export async function getRevision(db: Db, sheet: SheetRow, number: number): Promise<Revision> {
  const query = db.selectFrom('revisions').selectAll().where('sheet_id', '=', sheet.id).where('number', '=', number);
  const row = await query.executeTakeFirst();
  if (!row) throw new ApiError('not_found', 'This sheet has no such revision.');
  const score = JSON.parse(row.score) as Score;
  return { ...summarize(sheet, row), score, abc_notation: row.abc_text ?? writeAbc(score).text };
}

export async function listRevisions(db: Db, sheet: SheetRow): Promise<RevisionSummary[]> {
  const rows = await db
    .selectFrom('revisions')
    .select(['number', 'source', 'created_at'])
    .where('sheet_id', '=', sheet.id)
    .orderBy('number', 'desc')
    .execute();
  return rows.map((row) => summarize(sheet, row));
}

function summarize(sheet: SheetRow, row: Pick<Row<'revisions'>, 'number' | 'source' | 'created_at'>): RevisionSummary {
  const { number, source } = row;
  return { number, source, created_at: row.created_at.toISOString(), is_current: number === sheet.revision };
}
