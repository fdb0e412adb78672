import { DAY_MS } from '../../platform/clock';
import type { Db, Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';

export type Reader = Row<'newsletter_readers'>;

export const CONFIRMATION_DAYS = 3;

export function findReader(db: Db, email: string): Promise<Reader | undefined> {
  return db.selectFrom('newsletter_readers').selectAll().where('email', '=', email).executeTakeFirst();
}

export function findReaderById(db: Db, id: string): Promise<Reader | undefined> {
  return db.selectFrom('newsletter_readers').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Those who have confirmed, the earliest first. */
export function listReaders(db: Db): Promise<Reader[]> {
  const confirmed = db.selectFrom('newsletter_readers').selectAll().where('confirmed_at', 'is not', null);
  return confirmed.orderBy('confirmed_at').execute();
}

/** Whether the address was on the list. */
export async function removeReader(db: Db, email: string): Promise<boolean> {
  return (await db.deleteFrom('newsletter_readers').where('email', '=', email).returning('id').execute()).length > 0;
}

export function isAwaited({ clock }: Pick<Services, 'clock'>, reader: Reader): boolean {
  return reader.confirmed_at === null && reader.requested_at > clock.now(-CONFIRMATION_DAYS * DAY_MS);
}

export async function forgetUnconfirmedReaders({ db, clock }: Pick<Services, 'db' | 'clock'>): Promise<void> {
  await db
    .deleteFrom('newsletter_readers')
    .where('confirmed_at', 'is', null)
    .where('requested_at', '<=', clock.now(-CONFIRMATION_DAYS * DAY_MS))
    .execute();
}
