import { createHash } from 'node:crypto';
import { ApiError, isValidEmail, normalizeEmail } from '@stavelight/shared/contract';
import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import { type Clock, SECOND_MS } from '../clock';

const TIMEOUT_MS = 10 * SECOND_MS;
const CLOCK_TOLERANCE_SECONDS = 60;

/** What a client got from the provider. */
export interface Credentials {
  id_token?: string | null;
  access_token?: string | null;
  nonce?: string;
}

export interface Identity {
  /** The provider's lasting name for the person. Addresses change. */
  subject: string;
  /** Absent unless the provider has verified it. */
  email: string | undefined;
  /** Which of our client ids the token was made for. */
  clientId: string;
}

interface Issuer {
  name: string;
  issuers: string[];
  keysUrl: string;
  clientIds: string[];
}

/** Gives a function that checks an ID token's signature, issuer, audience, expiry and nonce. The keys are cached. */
export function idTokenVerifier(issuer: Issuer, clock: Clock): (token: string, nonce?: string) => Promise<Identity> {
  const { name, issuers, keysUrl, clientIds } = issuer;
  const remoteKeys = createRemoteJWKSet(new URL(keysUrl), { timeoutDuration: TIMEOUT_MS });
  const keys = (...args: Parameters<typeof remoteKeys>) =>
    remoteKeys(...args).catch((error: unknown) => {
      const isTokensFault =
        error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokensFault ? error : providerDown(name);
    });

  return async (token, nonce) => {
    const { payload } = await jwtVerify(token, keys, {
      algorithms: ['RS256'],
      issuer: issuers,
      audience: clientIds,
      requiredClaims: ['exp'],
      currentDate: clock.now(),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      if (error instanceof ApiError) throw error;
      throw refused(name, error instanceof errors.JWTExpired ? 'has expired' : 'was not made by it for this app');
    });
    // The provider saw only the hash, so a token picked up elsewhere is useless without the secret behind it.
    const expectedNonce = nonce && createHash('sha256').update(nonce).digest('hex');
    if (payload.nonce !== expectedNonce) throw refused(name, 'belongs to another sign-in');
    return readIdentity(issuer, payload);
  };
}

export function readIdentity({ name, clientIds }: Pick<Issuer, 'name' | 'clientIds'>, claims: JWTPayload): Identity {
  const { sub: subject, aud, email, email_verified } = claims;
  const clientId = clientIds.find((id) => [aud].flat().includes(id));
  if (!clientId) throw refused(name, 'was not made by it for this app');
  if (typeof subject !== 'string' || subject === '') throw refused(name, 'names nobody');
  // Both providers send this as a boolean or as text, and "false" is truthy.
  const isVerified = email_verified === true || email_verified === 'true';
  const hasEmail = isVerified && typeof email === 'string' && isValidEmail(email);
  return { subject, clientId, email: hasEmail ? normalizeEmail(email) : undefined };
}

/** Resolves to the answer, or to undefined when the provider refuses the request. Rejects when it is down. */
export async function postForm(
  name: string,
  url: string,
  form: Record<string, string>,
): Promise<JWTPayload | undefined> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method: 'POST', body: new URLSearchParams(form), redirect: 'error', signal });
    const text = await response.text();
    if (response.ok) return JSON.parse(text || '{}') as JWTPayload;
    if (response.status === 400 || response.status === 401) return undefined;
  } catch {
    // No answer and an unreadable one are the same to the user.
  }
  throw providerDown(name);
}

export function refused(name: string, fault: string): ApiError {
  return new ApiError('invalid_provider_token', `The token from ${name} ${fault}.`);
}

function providerDown(name: string): ApiError {
  return new ApiError('provider_unavailable', `${name} cannot be reached. Try again in a moment.`);
}

/** A stand-in serves every address of a provider under the provider's name. */
export function addressOf(url: string, provider: string, standInOrigin: string | undefined): string {
  return standInOrigin ? `${standInOrigin}/${provider}${new URL(url).pathname}` : url;
}
