import { ApiError, type CodeSentResponse } from '@stavelight/shared/contract';
import { invalidFields } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { codeDelivery, findCode, issueCode } from './codes';
import { findPromo } from './promo-codes';
import { findUserByEmail } from './users';

interface SignUp {
  email: string;
  ip: string;
  promo_code?: string | null;
  has_notifications_enabled?: boolean | null;
}

/** The account itself is made when the code is entered, so nobody can occupy another person's address. */
export async function signUp(deps: Services, request: SignUp): Promise<CodeSentResponse> {
  const { db } = deps;
  const { email, ip } = request;
  if (await findUserByEmail(db, email)) {
    const message = 'An account with this e-mail address already exists.';
    throw new ApiError('email_taken', message, { fields: { email: [message] } });
  }
  const promoText = request.promo_code?.trim();
  const promo = promoText ? await findPromo(db, promoText) : undefined;
  if (promoText && !promo) throw invalidFields({ promo_code: ['This promo code is not known.'] });

  const signUp = {
    promo_code: promo?.code ?? null,
    has_notifications_enabled: request.has_notifications_enabled ?? false,
  };
  await db.transaction().execute((tx) => issueCode(deps, tx, { email, ip, signUp }));
  return codeDelivery(deps);
}

export async function signIn(deps: Services, request: { email: string; ip: string }): Promise<CodeSentResponse> {
  const { db } = deps;
  if (!(await findUserByEmail(db, request.email)) && !(await findCode(db, request.email))) {
    const message = 'There is no account with this e-mail address.';
    throw new ApiError('unknown_email', message, { fields: { email: [message] } });
  }
  await db.transaction().execute((tx) => issueCode(deps, tx, request));
  return codeDelivery(deps);
}
