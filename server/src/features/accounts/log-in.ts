import { ApiError, type LoginResponse } from '@stavelight/shared/contract';
import type { Row, Tx } from '../../platform/db/schema';
import type { Services } from '../../platform/services';
import { loadProfile } from './profile';
import { savePushToken } from './push-tokens';
import { startSession } from './sessions';

interface Proof {
  codeId?: string;
  ticket?: string;
}

/** Hands the user the guest scans that this code or ticket stands for, and returns their ids. */
export type ClaimGuestScans = (tx: Tx, user: Row<'users'>, proof: Proof) => Promise<string[]>;

interface Arrival extends Proof {
  claim: ClaimGuestScans;
  isNew: boolean;
  pushToken: string | null | undefined;
}

/** The last step of every sign-in, once the caller has proved who they are. */
export async function logIn(
  deps: Services,
  tx: Tx,
  user: Row<'users'>,
  { claim, isNew, pushToken, ...proof }: Arrival,
): Promise<LoginResponse> {
  const claimed = user.is_banned ? [] : await claim(tx, user, proof);
  const session = await startSession(deps, tx, user.id);
  if (pushToken) await savePushToken(tx, { token: pushToken, user_id: user.id, session_id: session.id });
  return {
    ...session.tokens,
    user: { email: user.email },
    profile: await loadProfile(deps, tx, user.id),
    is_new_account: isNew,
    claimed_sheet_ids: claimed,
  };
}

/** Accounts are never joined by address: a provider's word that an address is someone's can be years old. */
export function wrongProvider({ auth_provider }: Row<'users'>): ApiError {
  const message = 'User is already registered with this e-mail address.';
  return new ApiError('wrong_provider', message, { auth_provider, fields: { non_field_errors: [message] } });
}
