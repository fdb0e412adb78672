import { ApiError, type Connection, type LoginResponse, type SocialProvider } from '@stavelight/shared/contract';
import type { Db, Row, Tx } from '../../platform/db/schema';
import type { Identity } from '../../platform/identity/provider';
import { lockKey } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { lockCode } from './codes';
import { createUser } from './create-user';
import { type ClaimGuestScans, logIn, wrongProvider } from './log-in';
import { assertKnownPromo } from './promo-codes';
import { findUserByEmail } from './users';

interface Visit {
  provider: SocialProvider;
  identity: Identity;
  request: Connection;
  ip: string;
}

/** Signs in the person whom a provider has vouched for, and makes their account if this is a sign-up. */
export async function connect(deps: Services, visit: Visit, claim: ClaimGuestScans): Promise<LoginResponse> {
  const { provider, identity, request, ip } = visit;
  // Outside the transaction, whose failure would undo the count of a wrong guess.
  if (isSignUp(request) && !(await findUser(deps.db, visit))) await assertKnownPromo(deps, request.promo_code, ip);
  return deps.db.transaction().execute(async (tx) => {
    await lockKey(tx, `subject:${provider}:${identity.subject}`);
    const known = await findUser(tx, visit);
    const user = known ? await followAddress(tx, known, identity.email) : await signUp(deps, tx, visit);
    return logIn(deps, tx, user, { claim, isNew: !known, ticket: request.ticket, pushToken: request.fcm_token });
  });
}

function findUser(db: Db, { provider, identity }: Visit): Promise<Row<'users'> | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('auth_provider', '=', provider)
    .where('provider_subject', '=', identity.subject)
    .executeTakeFirst();
}

function isSignUp({ context, onboarding }: Connection): boolean {
  return context ? context === 'signup' : Boolean(onboarding);
}

async function signUp(deps: Services, tx: Tx, { provider, identity, request }: Visit): Promise<Row<'users'>> {
  const { email, subject } = identity;
  if (!email) throw new ApiError('invalid_provider_token', 'The provider gave no verified e-mail address.');
  await lockCode(tx, email);
  const other = await findUserByEmail(tx, email);
  if (other) throw wrongProvider(other);

  if (!isSignUp(request)) {
    throw new ApiError('onboarding_first', 'There is no account yet. Complete onboarding to make one.');
  }
  return createUser(deps, tx, { email, auth_provider: provider, provider_subject: subject }, request);
}

/** Mail should go where the person now is, unless another account has that address. */
async function followAddress(tx: Tx, user: Row<'users'>, email: string | undefined): Promise<Row<'users'>> {
  if (!email || email === user.email) return user;
  await lockCode(tx, email);
  if (await findUserByEmail(tx, email)) return user;
  await tx.updateTable('users').set({ email }).where('id', '=', user.id).execute();
  return { ...user, email };
}
