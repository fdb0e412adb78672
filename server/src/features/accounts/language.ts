import type { Language } from '@stavelight/shared/contract';
import type { Db, Row } from '../../platform/db/schema';

/** For mail and notifications, which no request is waiting for. */
export function languageOf(user: Row<'users'>): Language {
  return user.language ?? user.seen_language;
}

export async function noteSeenLanguage(db: Db, user: Row<'users'>, seen_language: Language): Promise<void> {
  if (user.seen_language === seen_language) return;
  await db.updateTable('users').set({ seen_language }).where('id', '=', user.id).execute();
}
