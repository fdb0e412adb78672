import { ApiError, type CodeSentResponse, type Language, type NewAccountFields } from '@stavelight/shared/contract';
import type { Services } from '../../platform/services';
import { codeDelivery, findCode, issueCode } from './codes';
import { wrongProvider } from './log-in';
import { assertKnownPromo } from './promo-codes';
import { findUserByEmail } from './users';

interface Sender {
  email: string;
  ip: string;
  language: Language;
}

/** The account itself is made when the code is entered, so nobody can occupy another person's address. */
export async function signUp(deps: Services, request: Sender & NewAccountFields): Promise<CodeSentResponse> {
  const { db } = deps;
  const { email, ip, language, ...fields } = request;
  const user = await findUserByEmail(db, email);
  if (user && user.auth_provider !== 'email') throw wrongProvider(user);
  if (user) {
    const message = 'An account with this e-mail address already exists.';
    throw new ApiError('email_taken', message, { fields: { email: [message] } });
  }
  await assertKnownPromo(deps, fields.promo_code, ip);
  await db.transaction().execute((tx) => issueCode(deps, tx, { email, ip, language, signUp: fields }));
  return codeDelivery(deps);
}

export async function signIn(deps: Services, request: Sender): Promise<CodeSentResponse> {
  const { db } = deps;
  const user = await findUserByEmail(db, request.email);
  if (user && user.auth_provider !== 'email') throw wrongProvider(user);
  if (!user && !(await findCode(db, request.email))) {
    const message = 'There is no account with this e-mail address.';
    throw new ApiError('unknown_email', message, { fields: { email: [message] } });
  }
  await db.transaction().execute((tx) => issueCode(deps, tx, request));
  return codeDelivery(deps);
}
