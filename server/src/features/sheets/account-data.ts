import { writeMusicXml } from '@stavelight/shared/score';
import type { Services } from '../../platform/services';
import { type AccountData, type ExportedFile, getUser } from '../accounts';
import type { SheetRow } from './access';
import { eraseSheet } from './delete-sheet';
import { listFiles } from './read-sheets';
import { getRevision, listRevisions } from './revisions';

const MAX_FOLDER_NAME_LENGTH = 60;

/** A folder for each sheet with its revisions and uploads, and the feedback that the user gave on any sheet. */
export function sheetAccountData(deps: Services): AccountData {
  const { db } = deps;
  return {
    async *files(userId) {
      const sheets = await db
        .selectFrom('sheets')
        .selectAll()
        .where('owner_id', '=', userId)
        .orderBy('position')
        .execute();
      for (const [index, sheet] of sheets.entries()) {
        const name = Array.from(toPathPart(sheet.title)).slice(0, MAX_FOLDER_NAME_LENGTH).join('').trim();
        for await (const { path, content } of sheetFiles(deps, sheet)) {
          yield { path: `sheets/${index + 1} ${name}/${path}`, content };
        }
      }
      const feedback = await db
        .selectFrom('feedback')
        .select(['sheet_id', 'quality', 'text', 'created_at'])
        .where('user_id', '=', userId)
        .orderBy('created_at')
        .execute();
      yield { path: 'feedback.json', content: JSON.stringify(feedback, null, 2) };
    },

    // The rows would go with the user anyway, but not the files, nor a guest's scan that waits under this address.
    async delete(tx, userId) {
      const { email } = await getUser(tx, userId);
      const sheets = await tx
        .selectFrom('sheets')
        .select('id')
        .where((eb) => eb.or([eb('owner_id', '=', userId), eb('guest_email', '=', email)]))
        .execute();
      for (const { id } of sheets) await eraseSheet(deps, tx, id);
    },
  };
}

async function* sheetFiles({ db, files }: Services, sheet: SheetRow): AsyncIterable<ExportedFile> {
  const { id, title, description, origin, state, error_message, visibility, created_at } = sheet;
  const revisions = await listRevisions(db, sheet);
  const facts = { id, title, description, origin, state, error_message, visibility, created_at, revisions };
  yield { path: 'sheet.json', content: JSON.stringify(facts, null, 2) };

  for (const { number, is_current } of revisions) {
    const { score, abc_notation } = await getRevision(db, sheet, number);
    if (is_current) yield { path: 'score.musicxml', content: writeMusicXml({ ...score, title }) };
    yield { path: is_current ? 'score.abc' : `revisions/${number}.abc`, content: abc_notation };
  }
  for (const { number, name, storage_key } of await listFiles(db, id)) {
    yield { path: `uploads/${number} ${toPathPart(name)}`, content: await files.read(storage_key) };
  }
}

function toPathPart(text: string): string {
  return text.replace(/[/\\]/g, '-');
}
