import { createHmac } from 'node:crypto';
import Fastify from 'fastify';
import { z } from 'zod';
import type { StandInClock } from '../clock';
import { listenOnLoopback } from '../loopback';
import { acceptForms } from '../page';
import { Webhooks } from '../webhooks';
import { deleteCustomer, serveApi } from './api';
import { expireSession, paySession } from './checkout';
import { CARDS, Ledger, newId } from './ledger';
import { type StripeEvent, StripeRefusal } from './objects';
import { servePages } from './pages';
import { stripeJs } from './stripe-js';
import { catchUp, changeCard, planEnd } from './subscriptions';

export { CARDS };

export interface StripeStandIn {
  /** For the server's environment. They give the hosted checkout. */
  settings: Record<string, string>;
  /** Add these, and run `script` in the page, for the embedded one. */
  embedding: { settings: Record<string, string>; script: string };
  ledger: Ledger;
  webhooks: Webhooks<StripeEvent>;
  /** While true, the API answers 503. */
  isDown: boolean;
  /** Runs when an API answer is ready, and holds it back until it resolves. */
  beforeAnswer: ((method: string, path: string) => Promise<undefined> | undefined) | undefined;
  /** What a buyer does on the checkout page and in the portal. */
  pay(sessionId: string, card?: string): void;
  cancelPlan(customerId: string): void;
  changeCard(customerId: string, card: string): void;
  deleteCustomer(customerId: string): void;
  /** Does what has fallen due. Call it after moving the clock. */
  catchUp(): void;
  close(): Promise<void>;
}

/** A Stripe that keeps state, for the real SDK to talk to. */
export async function startStripeStandIn(clock: StandInClock): Promise<StripeStandIn> {
  const [secretKey, webhookSecret] = [newId('sk_test'), newId('whsec')];
  const webhooks = new Webhooks<StripeEvent>((body) => {
    const time = clock.nowSeconds();
    return {
      'stripe-signature': `t=${time},v1=${createHmac('sha256', webhookSecret).update(`${time}.${body}`).digest('hex')}`,
    };
  });
  const ledger = new Ledger(clock, (event) => webhooks.emit(event));

  const app = Fastify({ forceCloseConnections: true });
  acceptForms(app);
  app.setErrorHandler((error, _request, reply) => {
    const { status, message, code } = toRefusal(error);
    return reply
      .code(status)
      .send({ error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message, code } });
  });
  servePages(app, ledger);
  await app.register(
    async (api) => {
      api.addHook('onRequest', async ({ headers }) => {
        if (standIn.isDown) throw new StripeRefusal(503, 'The stand-in is down.');
        if (headers.authorization !== `Bearer ${secretKey}`) throw new StripeRefusal(401, 'Invalid API Key provided.');
      });
      api.addHook('onSend', async ({ method, url }) => standIn.beforeAnswer?.(method, url));
      serveApi(api, ledger);
    },
    { prefix: '/v1' },
  );
  ledger.origin = await listenOnLoopback(app);

  const standIn: StripeStandIn = {
    settings: {
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
      STAND_IN_STRIPE_URL: ledger.origin,
    },
    embedding: { settings: { STRIPE_PUBLISHABLE_KEY: newId('pk_test') }, script: stripeJs(ledger.origin) },
    ledger,
    webhooks,
    isDown: false,
    beforeAnswer: undefined,
    pay: (sessionId, card = CARDS.good) => void paySession(ledger, ledger.sessions.get(sessionId), card),
    cancelPlan(customer) {
      for (const each of ledger.subscriptions.where({ customer, ended_at: null })) planEnd(ledger, each, true);
    },
    changeCard: (customer, card) => changeCard(ledger, customer, card),
    deleteCustomer: (customer) => void deleteCustomer(ledger, customer),
    catchUp() {
      for (const subscription of ledger.subscriptions.where()) catchUp(ledger, subscription);
      for (const session of ledger.sessions.where({ status: 'open' })) {
        if (session.expires_at <= clock.nowSeconds()) expireSession(ledger, session);
      }
    },
    close() {
      webhooks.stop();
      return app.close();
    },
  };
  return standIn;
}

function toRefusal(error: unknown): StripeRefusal {
  if (error instanceof StripeRefusal) return error;
  return error instanceof z.ZodError
    ? new StripeRefusal(400, z.prettifyError(error))
    : new StripeRefusal(500, String(error));
}
