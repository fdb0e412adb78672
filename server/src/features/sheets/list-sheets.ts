import { LIMITS, type ListSheetsQuery, type SheetListResponse } from '@stavelight/shared/contract';
import type { Db } from '../../platform/db/schema';
import { summarize } from './read-sheets';
import { searchAndSort } from './search-and-sort';

export async function listSheets(db: Db, userId: string, query: ListSheetsQuery): Promise<SheetListResponse> {
  const found = await findIds(db, userId, query);
  const ids = found.slice(0, LIMITS.pageSize);
  const rows = await ownSheets(db, userId)
    .selectAll('sheets')
    .select('revisions.composer')
    .select((eb) =>
      eb
        .exists(
          eb
            .selectFrom('feedback')
            .select('sheet_id')
            .whereRef('sheet_id', '=', 'sheets.id')
            .where('user_id', '=', userId),
        )
        .as('has_feedback'),
    )
    .where((eb) => eb('sheets.id', '=', eb.fn.any(eb.val(ids))))
    .execute();
  return {
    page: query.page,
    data: rows
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
      .map((sheet) => summarize(sheet, Boolean(sheet.has_feedback))),
    is_last_page: found.length === ids.length,
  };
}

/** The page's sheets in order, and the first of the next page. */
async function findIds(db: Db, userId: string, { page, search, sort }: ListSheetsQuery): Promise<string[]> {
  const [offset, limit] = [(page - 1) * LIMITS.pageSize, LIMITS.pageSize + 1];
  const byAge = ownSheets(db, userId)
    .select('sheets.id')
    .orderBy('position', sort === 'oldest' ? 'asc' : 'desc');
  if (search.trim() === '' && (sort === 'newest' || sort === 'oldest')) {
    return (await byAge.offset(offset).limit(limit).execute()).map(({ id }) => id);
  }
  // Not in SQL: what a database does with case, accents and numbers depends on the locale it was created with.
  const all = await byAge.select(['title', 'composer', 'description']).execute();
  return searchAndSort(all, search, sort)
    .slice(offset, offset + limit)
    .map(({ id }) => id);
}

function ownSheets(db: Db, userId: string) {
  return db
    .selectFrom('sheets')
    .leftJoin('revisions', (join) =>
      join.onRef('revisions.sheet_id', '=', 'sheets.id').onRef('revisions.number', '=', 'sheets.revision'),
    )
    .where('owner_id', '=', userId);
}
