import { generateKeyPair, randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import Fastify from 'fastify';
import { jwtVerify } from 'jose';
import { z } from 'zod';
import type { StandInClock } from '../clock';
import { listenOnLoopback } from '../loopback';
import { acceptForms } from '../page';

const ACCOUNT = { project_id: 'stand-in', client_email: 'push@stand-in.example' };
const SCOPE = 'https://www.googleapis.com/auth/firebase.messaging';

const message = z.strictObject({
  token: z.string(),
  notification: z.strictObject({ title: z.string(), body: z.string() }),
  data: z.record(z.string(), z.string()),
});

export interface PushStandIn {
  settings: Record<string, string>;
  delivered: z.output<typeof message>[];
  /** The tokens of devices from which the app has been removed. */
  uninstalled: Set<string>;
  /** So many messages are answered with 429 and a wait of one second. */
  throttled: number;
  close(): Promise<void>;
}

/** Google's token endpoint for a service account, and Firebase Cloud Messaging's `messages:send`. */
export async function startPushStandIn(clock: StandInClock): Promise<PushStandIn> {
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  const expiryByHeader = new Map<string | undefined, number>();
  const refusal = (errorCode: string): object => ({ error: { details: [{ errorCode }] } });

  const app = Fastify({ forceCloseConnections: true });
  acceptForms(app);
  app.post<{ Body: { assertion: string } }>('/token', async ({ body }, reply) => {
    const rules = { issuer: ACCOUNT.client_email, audience: `${origin}/token`, currentDate: new Date(clock.nowMs()) };
    const verified = await jwtVerify(body.assertion, publicKey, rules).catch(() => undefined);
    if (verified?.payload.scope !== SCOPE) return reply.code(400).send({ error: 'invalid_grant' });
    const answer = { access_token: randomUUID(), expires_in: 3600 };
    expiryByHeader.set(`Bearer ${answer.access_token}`, clock.nowSeconds() + answer.expires_in);
    return answer;
  });
  app.post(`/v1/projects/${ACCOUNT.project_id}/messages::send`, ({ headers, body }, reply) => {
    const expiry = expiryByHeader.get(headers.authorization) ?? 0;
    if (expiry < clock.nowSeconds()) return reply.code(401).send(refusal('UNAUTHENTICATED'));
    const sent = z.strictObject({ message }).safeParse(body).data?.message;
    if (!sent) return reply.code(400).send(refusal('INVALID_ARGUMENT'));
    if (standIn.uninstalled.has(sent.token)) return reply.code(404).send(refusal('UNREGISTERED'));
    if (standIn.throttled > 0) {
      standIn.throttled -= 1;
      return reply.code(429).header('retry-after', 1).send(refusal('QUOTA_EXCEEDED'));
    }
    return reply.send({ name: `projects/${ACCOUNT.project_id}/messages/${standIn.delivered.push(sent)}` });
  });
  const origin = await listenOnLoopback(app);

  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  const standIn: PushStandIn = {
    settings: { FIREBASE_SERVICE_ACCOUNT: JSON.stringify({ ...ACCOUNT, private_key }), STAND_IN_PUSH_URL: origin },
    delivered: [],
    uninstalled: new Set(),
    throttled: 0,
    close: () => app.close(),
  };
  return standIn;
}
