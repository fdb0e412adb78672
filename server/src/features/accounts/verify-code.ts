import { randomUUID } from 'node:crypto';
import { ApiError, LIMITS, type LoginResponse } from '@stavelight/shared/contract';
import type { Row, Tx } from '../../platform/db/schema';
import { countEvent, secondsUntilAllowed } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { isSameSecret } from '../../platform/signer';
import { type CodeRow, codeText, isExpired, lockCode } from './codes';
import { loadProfile } from './profile';
import { redeemPromo } from './promo-codes';
import { startSession } from './sessions';
import { findUserByEmail } from './users';

const FAILURES_PER_ADDRESS_HOUR = 10;

/** Hands the user the guest scans that this code or ticket stands for, and returns their ids. */
export type ClaimGuestScans = (
  tx: Tx,
  user: Row<'users'>,
  proof: { codeId: string; ticket?: string },
) => Promise<string[]>;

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
    const user = (await findUserByEmail(tx, code.email)) ?? (await createUser(deps, tx, code));
    const claimed = user.is_banned ? [] : await claim(tx, user, { codeId: code.id, ticket: attempt.ticket });
    return {
      ...(await startSession(deps, tx, user.id)),
      user: { email: user.email },
      profile: await loadProfile(deps, tx, user.id),
      claimed_sheet_ids: claimed,
    };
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

  const failed_attempts = code.failed_attempts + 1;
  await tx.updateTable('sign_in_codes').set({ failed_attempts }).where('id', '=', code.id).execute();
  await countEvent(tx, deps.clock, failures);
  const remaining_attempts = LIMITS.codeAttempts - failed_attempts;
  return remaining_attempts > 0
    ? new ApiError('wrong_code', 'The code is not correct.', { remaining_attempts })
    : tooMany;
}

async function createUser(deps: Services, tx: Tx, code: CodeRow): Promise<Row<'users'>> {
  const { email, has_notifications_enabled } = code;
  const user = await tx
    .insertInto('users')
    .values({ id: randomUUID(), email, has_notifications_enabled, created_at: deps.clock.now() })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (code.promo_code) await redeemPromo(deps, tx, user.id, code.promo_code);
  return user;
}
