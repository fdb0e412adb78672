import type { Services } from '../../platform/services';
import { type AccountData, getUser } from '../accounts';
import { findReader, removeReader } from './readers';

/** A subscription belongs to the account that has its address. */
export function newsletterAccountData({ db }: Pick<Services, 'db'>): AccountData {
  return {
    async *files(userId) {
      const reader = await findReader(db, (await getUser(db, userId)).email);
      if (!reader) return;
      const { id: _, ...subscription } = reader;
      yield { path: 'newsletter.json', content: JSON.stringify(subscription, null, 2) };
    },
    async delete(tx, userId) {
      await removeReader(tx, (await getUser(tx, userId)).email);
    },
  };
}
