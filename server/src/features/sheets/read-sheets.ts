import {
  ApiError,
  endpoints,
  endpointUrl,
  type Sheet,
  type SheetFile,
  type SheetSummary,
} from '@stavelight/shared/contract';
import { type Score, writeAbc, writeMusicXml } from '@stavelight/shared/score';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Db, Row } from '../../platform/db/schema';
import { getUser } from '../accounts';
import type { SheetRow } from './access';
import { describeScore } from './describe-score';
import { reports } from './feedback';

/**
 * What a reader gets. Only the owner learns of the uploaded files, and nobody of an e-mail address. A brief sheet
 * lacks the texts that would have to be written from the score, which for a long one takes most of the time.
 */
export async function presentSheet(
  db: Db,
  sheet: SheetRow,
  user: Row<'users'> | undefined,
  isBrief = false,
): Promise<Sheet> {
  const isOwner = sheet.owner_id === user?.id;
  const owner = isOwner ? user : sheet.owner_id && (await getUser(db, sheet.owner_id));
  const details = await readDetails(db, sheet, user?.id ?? null);
  const score = details.score === null ? undefined : (JSON.parse(details.score) as Score);
  return {
    ...summarize({ ...sheet, composer: score?.composer ?? null }, details.feedback !== null),
    ...describeScore(score),
    score: score ?? null,
    revision: sheet.revision,
    musicxml: score && !isBrief ? writeMusicXml({ ...score, title: sheet.title }) : null,
    abc_notation: details.abc_text ?? (score && !isBrief ? writeAbc(score).text : null),
    song: { title: score?.title ?? sheet.title },
    transposition: 0,
    attachment: null,
    model_name: sheet.model_name,
    total_processing_time_in_seconds: sheet.processing_seconds,
    skipped_pages: JSON.parse(sheet.skipped_pages) as Sheet['skipped_pages'],
    uploaded_by: owner ? { id: owner.id, nickname: owner.nickname } : null,
    is_owner: isOwner,
    files: isOwner ? details.files.map(presentFile) : [],
    feedback: details.feedback,
    is_reported: Boolean(details.is_reported),
  };
}

/** In one query, because opening a sheet is among the commonest calls. */
function readDetails(db: Db, { id, revision }: SheetRow, readerId: string | null) {
  const current = db
    .selectFrom('revisions')
    .where('sheet_id', '=', id)
    .where('number', '=', revision ?? 0);
  const feedback = db.selectFrom('feedback').where('sheet_id', '=', id).where('user_id', '=', readerId);
  return db
    .selectNoFrom((eb) => [
      current.select('score').as('score'),
      current.select('abc_text').as('abc_text'),
      jsonObjectFrom(feedback.select(['quality', 'text as feedback'])).as('feedback'),
      jsonArrayFrom(db.selectFrom('sheet_files').selectAll().where('sheet_id', '=', id).orderBy('number')).as('files'),
      eb.exists(reports(db).select('sheet_id').where('sheet_id', '=', id)).as('is_reported'),
    ])
    .executeTakeFirstOrThrow();
}

export function listFiles(db: Db, sheetId: string): Promise<Row<'sheet_files'>[]> {
  return db.selectFrom('sheet_files').selectAll().where('sheet_id', '=', sheetId).orderBy('number').execute();
}

export async function getFile(db: Db, sheetId: string, number: number): Promise<Row<'sheet_files'>> {
  const file = (await listFiles(db, sheetId)).find((candidate) => candidate.number === number);
  if (!file) throw new ApiError('not_found', 'This sheet has no such file.');
  return file;
}

export function summarize(sheet: SheetRow & Pick<SheetSummary, 'composer'>, hasFeedback: boolean): SheetSummary {
  const { id, title, description, composer, origin, state, error, error_message, progress, visibility } = sheet;
  return {
    id,
    title,
    description,
    composer,
    origin,
    state,
    error,
    error_message,
    progress,
    visibility,
    has_notation: sheet.revision !== null,
    has_feedback: hasFeedback,
    created_at: sheet.created_at.toISOString(),
  };
}

function presentFile({ sheet_id: id, number, name, format, size_bytes }: Row<'sheet_files'>): SheetFile {
  return {
    title: name,
    extension: format,
    file_size: size_bytes,
    file: endpointUrl(endpoints.getSheetFile, { id, number }),
  };
}
