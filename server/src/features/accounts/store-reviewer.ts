import { randomUUID } from 'node:crypto';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../../platform/services';
import { lockCode, reviewCodeText } from './codes';
import { createUser } from './create-user';
import { grantPremium } from './entitlements';
import { findUserByEmail } from './users';

/** Makes the account if need be. Resolves to its new lasting code, which counts wrong tries as any other does. */
export function markStoreReviewer(deps: Pick<Services, 'db' | 'clock' | 'signer'>, email: string): Promise<string> {
  return deps.db.transaction().execute(async (tx) => {
    await lockCode(tx, email);
    const user = (await findUserByEmail(tx, email)) ?? (await createUser(deps, tx, { email }, {}));
    if (user.auth_provider !== 'email') {
      throw new OperatorError(`${email} signs in with ${user.auth_provider}, so it cannot have a code.`);
    }
    const seed = randomUUID();
    await tx.updateTable('users').set({ review_seed: seed }).where('id', '=', user.id).execute();
    await grantPremium(deps, tx, { userId: user.id, source: 'operator' });
    return reviewCodeText(deps.signer, seed);
  });
}
