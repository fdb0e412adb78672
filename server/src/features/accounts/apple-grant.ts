import { EncryptJWT, jwtDecrypt } from 'jose';
import type { Apple, AppleGrant } from '../../platform/identity/apple';
import type { Identity } from '../../platform/identity/provider';
import type { Services } from '../../platform/services';

interface Exchange {
  userId: string;
  identity: Identity;
  code: string;
  origin: string;
}

/** Trades the one-time code for the token that deleting the account will revoke. A failure never stops a sign-in. */
export async function keepAppleGrant({ db, signer, log }: Services, apple: Apple, exchange: Exchange): Promise<void> {
  try {
    const grant = await apple.exchangeCode(exchange.identity, exchange.code, exchange.origin);
    if (!grant) return log.error('Apple refused an authorization code. If it always does, check the APPLE_ settings.');
    const sealed = await new EncryptJWT({ ...grant })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(signer.digest('apple-grant'));
    await db.updateTable('users').set({ apple_grant: sealed }).where('id', '=', exchange.userId).execute();
  } catch (error) {
    log.error("Exchanging Apple's authorization code failed.", error);
  }
}

/** A failure never stops a deletion: the person can also remove the app in their Apple account. */
export async function revokeAppleGrant({ signer, log }: Services, apple: Apple, sealed: string): Promise<void> {
  try {
    await apple.revoke((await jwtDecrypt<AppleGrant>(sealed, signer.digest('apple-grant'))).payload);
  } catch (error) {
    log.error("Revoking a deleted account's Sign in with Apple failed.", error);
  }
}
