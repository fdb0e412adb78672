import { randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import type { StandInClock } from '../clock';
import { listenOnLoopback } from '../loopback';
import { Webhooks } from '../webhooks';
import { Phone, type PhonePlatform } from './phone';
import { Store, type StoreEvent } from './store';

export { Phone };

export interface RevenueCatStandIn {
  settings: Record<string, string>;
  store: Store;
  webhooks: Webhooks<StoreEvent>;
  /** The app user ids that the server has asked to delete. */
  deleted: string[];
  /** While true, the API answers 503. */
  isDown: boolean;
  newPhone(platform: PhonePlatform): Phone;
  close(): Promise<void>;
}

export async function startRevenueCatStandIn(clock: StandInClock): Promise<RevenueCatStandIn> {
  const [secretKey, authorization] = [`sk_${randomUUID()}`, `Bearer ${randomUUID()}`];
  const webhooks = new Webhooks<StoreEvent>(() => ({ authorization }));
  const store = new Store(clock, (event) => webhooks.emit(event));

  const app = Fastify({ forceCloseConnections: true });
  app.addHook('onRequest', async ({ headers }, reply) => {
    if (standIn.isDown) return reply.code(503).send({ message: 'The stand-in is down.' });
    if (headers.authorization !== `Bearer ${secretKey}`) return reply.code(401).send({ message: 'Invalid API Key.' });
  });
  app.get<{ Params: { id: string } }>('/v1/subscribers/:id', ({ params }) => ({
    subscriber: store.subscriber(params.id),
  }));
  app.delete<{ Params: { id: string } }>('/v1/subscribers/:id', ({ params }) => {
    standIn.deleted.push(params.id);
    return { app_user_id: params.id, deleted: true };
  });

  const standIn: RevenueCatStandIn = {
    settings: {
      REVENUECAT_SECRET_KEY: secretKey,
      REVENUECAT_WEBHOOK_AUTHORIZATION: authorization,
      REVENUECAT_IOS_KEY: 'appl_stand_in',
      REVENUECAT_ANDROID_KEY: 'goog_stand_in',
      STAND_IN_REVENUECAT_URL: await listenOnLoopback(app),
    },
    store,
    webhooks,
    deleted: [],
    isDown: false,
    newPhone: (platform) => new Phone(store, platform),
    close() {
      webhooks.stop();
      return app.close();
    },
  };
  return standIn;
}
