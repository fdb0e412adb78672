import { ApiError, LIMITS, type LoginResponse } from '@stavelight/shared/contract';
import type { Tx } from '../../platform/db/schema';
import { countEvent, secondsUntilAllowed } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { isSameSecret } from '../../platform/signer';
import { type CodeRow, codeText, isExpired, lockCode, reviewCodeText } from './codes';
import { createUser } from './create-user';
import { type ClaimGuestScans, logIn, wrongProvider } from './log-in';
import { findUserByEmail } from './users';

const FAILURES_PER_ADDRESS_HOUR = 10;

interface Attempt {
  email: string;
  magic_token: string;
  ticket?: string;
}

export async function verifyCode(deps: Services, attempt: Attempt, claim: ClaimGuestScans): Promise<LoginResponse> {
  const outcome = await deps.db.transaction().execute(async (tx): Promise<LoginResponse | ApiError> => {
    const code = await checkCode(deps, tx, attempt);
    // Returned, not thrown: the failure has to be committed to be counted.
    if (code instanceof ApiError) return code;

    await tx.deleteFrom('sign_in_codes').where('id', '=', code.id).execute();
    const known = await findUserByEmail(tx, code.email);
    const user = known ?? (await createUser(deps, tx, { email: code.email }, code.sign_up));
    // A guest's upload sends a code to any address.
    if (user.auth_provider !== 'email') return wrongProvider(user);
    return logIn(deps, tx, user, {
      claim,
      isNew: !known,
      codeId: code.id,
      ticket: attempt.ticket,
      pushToken: code.sign_up.fcm_token,
    });
  });
  if (outcome instanceof ApiError) throw outcome;
  return outcome;
}

async function checkCode(deps: Services, tx: Tx, { email, magic_token }: Attempt): Promise<CodeRow | ApiError> {
  const tooMany = new ApiError('too_many_attempts', 'Too many failed attempts. Try again later.', {
    remaining_attempts: 0,
  });
  const failures = { key: `code-failures:${email}`, max: FAILURES_PER_ADDRESS_HOUR };

  const code = await lockCode(tx, email);
  if ((await secondsUntilAllowed(tx, deps.clock, failures)) > 0) return tooMany;
  if (!code || isExpired(deps, code)) return new ApiError('code_expired', 'Code expired', { remaining_attempts: 0 });
  if (code.failed_attempts >= LIMITS.codeAttempts) return tooMany;
  if (isSameSecret(codeText(deps.signer, code), magic_token)) return code;
  const reviewSeed = (await findUserByEmail(tx, email))?.review_seed;
  if (reviewSeed && isSameSecret(reviewCodeText(deps.signer, reviewSeed), magic_token)) return code;

  const failed_attempts = code.failed_attempts + 1;
  await tx.updateTable('sign_in_codes').set({ failed_attempts }).where('id', '=', code.id).execute();
  await countEvent(tx, deps.clock, failures);
  const remaining_attempts = LIMITS.codeAttempts - failed_attempts;
  return remaining_attempts > 0
    ? new ApiError('wrong_code', 'The code is not correct.', { remaining_attempts })
    : tooMany;
}
