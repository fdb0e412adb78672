import { SignJWT } from 'jose';
import { z } from 'zod';
import { type Clock, MINUTE_MS, SECOND_MS } from './clock';
import type { PushConfig } from './settings/push';

export interface PushMessage {
  token: string;
  title: string;
  body: string;
  /** The screen that it is about. */
  path: string;
}

export type PushOutcome = { kind: 'sent' } | { kind: 'dead-token' } | { kind: 'wait'; seconds: number };

export interface Pusher {
  /** Rejects when the service fails without saying how long to wait. */
  send(message: PushMessage): Promise<PushOutcome>;
}

const SCOPE = 'https://www.googleapis.com/auth/firebase.messaging';

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.number() });
const errorAnswer = z.object({
  error: z.object({
    details: z.array(
      z.object({
        errorCode: z.string().optional(),
        fieldViolations: z.array(z.object({ field: z.string() })).optional(),
      }),
    ),
  }),
});

/** Firebase Cloud Messaging, through its HTTP v1 API. */
export function createPusher(config: PushConfig, clock: Clock): Pusher {
  const tokenUrl = `${config.standInOrigin ?? 'https://oauth2.googleapis.com'}/token`;
  const project = encodeURIComponent(config.projectId);
  const sendUrl = `${config.standInOrigin ?? 'https://fcm.googleapis.com'}/v1/projects/${project}/messages:send`;
  let access: { token: string; renewAt: Date } | undefined;

  async function accessToken(): Promise<string> {
    if (access && access.renewAt > clock.now()) return access.token;
    const assertion = await new SignJWT({ scope: SCOPE })
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
      .setIssuer(config.clientEmail)
      .setAudience(tokenUrl)
      .setIssuedAt(clock.now())
      .setExpirationTime(clock.now(30 * MINUTE_MS))
      .sign(config.privateKey);
    const grant_type = 'urn:ietf:params:oauth:grant-type:jwt-bearer';
    const response = await post(tokenUrl, new URLSearchParams({ grant_type, assertion }));
    if (!response.ok) throw new Error(`Google answered ${response.status} to FIREBASE_SERVICE_ACCOUNT.`);
    const { access_token, expires_in } = tokenAnswer.parse(await response.json());
    access = { token: access_token, renewAt: clock.now(expires_in * SECOND_MS - MINUTE_MS) };
    return access_token;
  }

  return {
    async send({ token, title, body, path }) {
      const message = { token, notification: { title, body }, data: { path } };
      const headers = { authorization: `Bearer ${await accessToken()}`, 'content-type': 'application/json' };
      const response = await post(sendUrl, JSON.stringify({ message }), headers);
      const answer: unknown = await response.json().catch(() => undefined);
      if (response.ok) return { kind: 'sent' };
      if (blamesToken(answer)) return { kind: 'dead-token' };
      if (response.status === 401) access = undefined;
      const seconds = Number(response.headers.get('retry-after'));
      if (seconds > 0) return { kind: 'wait', seconds: Math.ceil(seconds) };
      throw new Error(`Firebase answered ${response.status}.`);
    },
  };
}

function post(url: string, body: string | URLSearchParams, headers?: Record<string, string>): Promise<Response> {
  return fetch(url, { method: 'POST', body, headers, redirect: 'error', signal: AbortSignal.timeout(10 * SECOND_MS) });
}

/** An invalid argument may as well be a fault in the message, which is no reason to lose the device. */
function blamesToken(answer: unknown): boolean {
  return (errorAnswer.safeParse(answer).data?.error.details ?? []).some(
    ({ errorCode, fieldViolations = [] }) =>
      errorCode === 'UNREGISTERED' || fieldViolations.some(({ field }) => field === 'message.token'),
  );
}
