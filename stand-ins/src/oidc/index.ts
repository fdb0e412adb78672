import { generateKeyPairSync, type KeyObject, randomUUID } from 'node:crypto';
import Fastify, { type FastifyInstance } from 'fastify';
import { jwtVerify } from 'jose';
import { listenOnLoopback } from '../loopback';
import { registerConsentPage } from './consent';
import { CLIENT_IDS, ISSUERS, Issuer } from './issuer';

export { CLIENT_IDS, Issuer };

const APPLE_TEAM_ID = 'TEAM000000';

type Posted = { Body: Record<string, string | undefined> };

export interface OidcStandIn {
  origin: string;
  /** What a server needs in its environment to use it. */
  settings: Record<string, string>;
  /** Makes tokens without a browser, as a phone's own sign-in sheet does. */
  issuer: Issuer;
  /** The `sub` of each person whose Apple consent was revoked. */
  revoked: string[];
  /** While true, every request is answered with 503. */
  isDown: boolean;
  close(): Promise<void>;
}

/** Google's and Apple's sign-in, on loopback: consent pages, key sets, token information, code exchange, revocation. */
export async function startOidcStandIn(): Promise<OidcStandIn> {
  const app = Fastify({ forceCloseConnections: true });
  const issuer = new Issuer();
  const developerKey = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const state = { issuer, revoked: [] as string[], isDown: false };

  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(String(body)))),
  );
  app.addHook('onRequest', async (_request, reply) => (state.isDown ? reply.code(503).send('Down') : undefined));

  registerConsentPage(app, issuer, 'google');
  registerConsentPage(app, issuer, 'apple');
  for (const path of ['/google/oauth2/v3/certs', '/apple/auth/keys']) app.get(path, async () => issuer.keySet());
  app.post<Posted>('/google/tokeninfo', async ({ body }, reply) => {
    const claims = issuer.accessTokens.get(body.access_token ?? '');
    if (!claims) return reply.code(400).send({ error: 'invalid_token' });
    // Google answers in strings throughout.
    return Object.fromEntries(Object.entries(claims).map(([name, value]) => [name, String(value)]));
  });
  registerAppleTokens(app, state, developerKey.publicKey);

  const origin = await listenOnLoopback(app);
  const settings = {
    STAND_IN_OIDC_URL: origin,
    GOOGLE_CLIENT_ID: CLIENT_IDS.google.web,
    GOOGLE_IOS_CLIENT_ID: CLIENT_IDS.google.ios,
    APPLE_SERVICES_ID: CLIENT_IDS.apple.web,
    APPLE_BUNDLE_ID: CLIENT_IDS.apple.ios,
    APPLE_TEAM_ID,
    APPLE_KEY_ID: 'KEY0000000',
    APPLE_PRIVATE_KEY: developerKey.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
  return Object.assign(state, { origin, settings, close: () => app.close() });
}

function registerAppleTokens(
  app: FastifyInstance,
  { issuer, revoked }: Pick<OidcStandIn, 'issuer' | 'revoked'>,
  developerKey: KeyObject,
): void {
  const subjects = new Map<string, string>();
  const isClient = ({ client_id: subject = '', client_secret: secret = '' }: Posted['Body']): Promise<boolean> =>
    jwtVerify(secret, developerKey, { issuer: APPLE_TEAM_ID, audience: ISSUERS.apple, subject }).then(
      Boolean,
      () => false,
    );

  app.post<Posted>('/apple/auth/token', async ({ body }, reply) => {
    if (!(await isClient(body))) return reply.code(400).send({ error: 'invalid_client' });
    const grant = issuer.codes.get(body.code ?? '');
    issuer.codes.delete(body.code ?? '');
    if (!grant || grant.claims.aud !== body.client_id || grant.redirectUri !== body.redirect_uri) {
      return reply.code(400).send({ error: 'invalid_grant' });
    }
    const refreshToken = randomUUID();
    subjects.set(refreshToken, grant.claims.sub ?? '');
    return { refresh_token: refreshToken, id_token: await issuer.idToken('apple', grant.claims) };
  });

  app.post<Posted>('/apple/auth/revoke', async ({ body }, reply) => {
    if (!(await isClient(body))) return reply.code(400).send({ error: 'invalid_client' });
    const subject = subjects.get(body.token ?? '');
    if (subject) revoked.push(subject);
    // Apple answers 200 for a token that it does not know, too.
    return reply.send();
  });
}
