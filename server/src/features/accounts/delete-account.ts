import type { Row } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import type { AccountData } from './account-data';
import { lockCode } from './codes';
import { lockUser } from './users';

/** Billing ends first: if it cannot, the account stays, because its owner could no longer stop the charges. */
export async function deleteAccount({ db }: Services, holders: AccountData[], user: Row<'users'>): Promise<void> {
  for (const holder of holders) await holder.beforeDelete?.(user.id);
  await db.transaction().execute(async (tx) => {
    await lockCode(tx, user.email);
    await lockUser(tx, user.id);
    for (const holder of holders) await holder.delete?.(tx, user.id);
    await tx.deleteFrom('sign_in_codes').where('email', '=', user.email).execute();
    await tx.deleteFrom('users').where('id', '=', user.id).execute();
  });
}
