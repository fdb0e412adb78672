import { startBillingStandIns } from '@stavelight/stand-ins/billing';
import { startSmtpStandIn } from '@stavelight/stand-ins/smtp';
import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { PATIENCE, startTestServer } from './test-server';

const QUEUES = [
  'sync-billing',
  'reconcile-billing',
  'trace-charge',
  'send-trial-reminder',
  'forget-customer',
  'send-push',
];

/** One server for the tests of a file, with Stripe, RevenueCat, push and mail played by stand-ins. */
export function sharedBillingServer(settings = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startBillingServer(settings)));
  beforeEach(() => {
    for (const provider of [server.stripe, server.revenueCat]) {
      Object.assign(provider, { isDown: false, beforeAnswer: undefined }).webhooks.resume();
    }
  });
  afterAll(() => server.stop?.());
  return server;
}

async function startBillingServer(settings) {
  const standIns = await startBillingStandIns();
  const { stripe, revenueCat, push } = standIns;
  const smtp = await startSmtpStandIn(({ to, subject }) => {
    const code = /\b[A-Z0-9]{6}\b/.exec(subject)?.[0];
    if (code) server.services.log.info(`Sign-in code for ${to}: ${code}`);
  });
  const server = await startTestServer({
    ...standIns.settings,
    ...stripe.embedding.settings,
    SMTP_URL: smtp.url,
    ...settings,
  });
  standIns.connect(server.origin);

  /** Resolves when every webhook has been delivered and every billing job has run. */
  async function quiet(timeout = PATIENCE.timeout) {
    await Promise.all([stripe.webhooks.settled(), revenueCat.webhooks.settled()]);
    const busy = sql`select 1 from pgboss.job where name in (${sql.join(QUEUES)}) and state < 'completed' limit 1`;
    await vi.waitUntil(async () => (await busy.execute(server.services.db)).rows.length === 0, {
      ...PATIENCE,
      timeout,
    });
  }

  /** As a client does it: an access token that a skip has outlived is renewed. */
  async function callAs(as, method, path, json?) {
    const answer = await server.call(method, path, { as, json });
    if (answer.status !== 401 || !as) return answer;
    Object.assign(as, (await server.post('/accounts/refresh-token', as)).body);
    return server.call(method, path, { as, json });
  }

  const checkout = (as, method, extra = {}) =>
    callAs(as, 'POST', '/payments/stripe/checkout/create-session', { method, ...extra });
  const verify = (as, checkout_id) => callAs(as, 'PUT', '/payments/stripe/checkout/verify', { checkout_id });
  const status = async (as) => (await callAs(as, 'GET', '/status/')).body;

  /** A new member who has paid. */
  async function buyer(method, card?) {
    const user = await server.signUp();
    const { session_id } = (await checkout(user, method)).body;
    stripe.pay(session_id, card);
    return { ...user, session_id, customer: (await verify(user, session_id)).body.data.customer_id };
  }

  return {
    ...server,
    ...{ stripe, revenueCat, push, quiet, callAs, checkout, verify, status, buyer },
    mailsTo: ({ email }, subject) => smtp.received.filter((mail) => mail.to === email && subject.test(mail.subject)),
    plan: async (as) => (await status(as)).subscription,
    summary: async (as) => (await callAs(as, 'GET', '/payments/summary')).body,
    async skip(ms, timeout?) {
      await quiet(timeout);
      server.skip(ms);
      await standIns.skip(ms);
      await quiet(timeout);
    },
    async stop() {
      await server.stop();
      await Promise.all([standIns.close(), smtp.close()]);
    },
  };
}
