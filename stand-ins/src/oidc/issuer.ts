import { createHash, generateKeyPairSync, randomUUID } from 'node:crypto';
import type { JWK, JWTPayload } from 'jose';
import { SignJWT } from 'jose';

export type Provider = 'google' | 'apple';

export const ISSUERS = { google: 'https://accounts.google.com', apple: 'https://appleid.apple.com' } as const;

export const CLIENT_IDS = {
  google: { web: 'stavelight-web.apps.example', ios: 'stavelight-ios.apps.example' },
  apple: { web: 'example.stavelight.web', ios: 'example.stavelight.app' },
} as const;

const TOKEN_LIFE_SECONDS = 3600;

/** Any claim may be overridden, to make a token that a server should refuse. */
export type Person = JWTPayload & { email?: string };

/** Makes the tokens of both providers, and remembers those that are opaque. */
export class Issuer {
  readonly accessTokens = new Map<string, JWTPayload>();
  readonly codes = new Map<string, { claims: JWTPayload; redirectUri: string | undefined }>();

  private readonly keyId = randomUUID();
  private readonly keys = generateKeyPairSync('rsa', { modulusLength: 2048 });

  keySet(): { keys: JWK[] } {
    return { keys: [{ ...this.keys.publicKey.export({ format: 'jwk' }), kid: this.keyId, alg: 'RS256', use: 'sig' }] };
  }

  idToken(provider: Provider, person: Person): Promise<string> {
    return new SignJWT(claimsOf(provider, person))
      .setProtectedHeader({ alg: 'RS256', kid: this.keyId })
      .sign(this.keys.privateKey);
  }

  googleAccessToken(person: Person): string {
    const token = `ya29.${randomUUID()}`;
    this.accessTokens.set(token, claimsOf('google', person));
    return token;
  }

  appleCode(person: Person, redirectUri?: string): string {
    const code = randomUUID();
    this.codes.set(code, { claims: claimsOf('apple', person), redirectUri });
    return code;
  }
}

function claimsOf(provider: Provider, person: Person): JWTPayload {
  const now = Math.floor(Date.now() / 1000);
  return {
    iss: ISSUERS[provider],
    aud: CLIENT_IDS[provider].web,
    sub: createHash('sha256').update(`${provider} ${person.email}`).digest('hex').slice(0, 20),
    email_verified: provider === 'apple' ? 'true' : true,
    iat: now,
    exp: now + TOKEN_LIFE_SECONDS,
    ...person,
  };
}
