import { paths, type SignInClients } from '@stavelight/shared/contract';
import { decodeJwt, SignJWT } from 'jose';
import { type Clock, MINUTE_MS } from '../clock';
import type { AppleConfig } from '../settings/accounts';
import { addressOf, type Credentials, type Identity, idTokenVerifier, postForm, refused } from './provider';

const name = 'Apple';
const ISSUER = 'https://appleid.apple.com';
const CLIENT_SECRET_LIFE_MS = 5 * MINUTE_MS;

/** The person's consent, as Apple wants it named when it is revoked. */
export interface AppleGrant {
  clientId: string;
  refreshToken: string;
}

export interface Apple {
  identify(credentials: Credentials): Promise<Identity>;
  /** Undefined if Apple refuses the code, or made it for someone else. `origin` is where a web sign-in began. */
  exchangeCode(identity: Identity, code: string, origin: string): Promise<AppleGrant | undefined>;
  revoke(grant: AppleGrant): Promise<void>;
}

export function createApple(config: AppleConfig, clock: Clock): Apple {
  const at = (path: string): string => addressOf(ISSUER + path, 'apple', config.standInOrigin);
  const clientIds = Object.values(config.clientIds).filter((id) => id !== undefined);
  const verifyIdToken = idTokenVerifier({ name, issuers: [ISSUER], keysUrl: at('/auth/keys'), clientIds }, clock);

  async function post(path: string, clientId: string, form: Record<string, string>) {
    const secret = await new SignJWT()
      .setProtectedHeader({ alg: 'ES256', kid: config.keyId })
      .setIssuer(config.teamId)
      .setSubject(clientId)
      .setAudience(ISSUER)
      .setIssuedAt(clock.now())
      .setExpirationTime(clock.now(CLIENT_SECRET_LIFE_MS))
      .sign(config.privateKey);
    return postForm(name, at(path), { client_id: clientId, client_secret: secret, ...form });
  }

  return {
    async identify({ id_token, nonce }) {
      if (!id_token) throw refused(name, 'is missing: send id_token');
      return verifyIdToken(id_token, nonce);
    },

    async exchangeCode({ clientId, subject }, code, origin) {
      const redirect = clientId === config.clientIds.web && { redirect_uri: origin + paths.appleCallback };
      const answer = await post('/auth/token', clientId, { grant_type: 'authorization_code', code, ...redirect });
      const { refresh_token: refreshToken, id_token: idToken } = answer ?? {};
      if (typeof refreshToken !== 'string' || typeof idToken !== 'string') return undefined;
      // It came straight from Apple, so it needs no second check of its signature.
      return decodeJwt(idToken).sub === subject ? { clientId, refreshToken } : undefined;
    },

    async revoke({ clientId, refreshToken }) {
      const answer = await post('/auth/revoke', clientId, { token: refreshToken, token_type_hint: 'refresh_token' });
      if (!answer) throw new Error('Apple refused the request. Check the APPLE_ settings.');
    },
  };
}

export function appleClients({ clientIds, standInOrigin }: AppleConfig): SignInClients {
  return {
    authorize_url: addressOf(`${ISSUER}/auth/authorize`, 'apple', standInOrigin),
    web_client_id: clientIds.web ?? null,
    ios_client_id: clientIds.ios ?? null,
  };
}
