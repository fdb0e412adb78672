import { randomUUID } from 'node:crypto';
import { CARDS } from '@stavelight/stand-ins/stripe';
import pLimit from 'p-limit';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../platform/clock';
import { sharedBillingServer } from '../../testing/billing-server';
import { newEmail } from '../../testing/test-server';
import { loadSubscription } from '../accounts';
import { openCheckout } from './stripe/checkout';

const server = sharedBillingServer();

/** Every 61st by default, which puts each event first twice. BILLING_ORDERS=all takes minutes. */
const ORDERS = permutations([0, 1, 2, 3, 4, 5]).filter(
  (_, index) => process.env.BILLING_ORDERS === 'all' || index % 61 === 0,
);
const TIME_LIMIT_MS = 20 * MINUTE_MS;

/** A subscriber's life, and the events kept of each stage. Any others are lost. */
const STAGES = [
  {
    events: ['customer.subscription.created', 'invoice.paid', 'checkout.session.completed'],
    act: ({ session }) => {
      server.stripe.pay(session.id);
      server.stripe.changeCard(session.customer, CARDS.failsLater);
    },
  },
  { events: ['invoice.payment_failed', 'customer.subscription.updated'], skipMs: 32 * DAY_MS },
  {
    events: ['customer.subscription.updated'],
    act: ({ session }) => {
      server.stripe.changeCard(session.customer, CARDS.good);
      server.stripe.cancelPlan(session.customer);
    },
  },
];

test(`${ORDERS.length} orders of six events, with repeats, end in the same entitlement`, {
  timeout: TIME_LIMIT_MS,
}, async () => {
  const limit = pLimit(8);
  const lives = await limit.map(ORDERS, async (order) => {
    const user = { id: randomUUID(), email: newEmail(), created_at: new Date() };
    await server.services.db.insertInto('users').values(user).execute();
    const wish = { userId: user.id, plan: 'monthly', isEmbedded: false, origin: server.origin };
    const session = server.stripe.ledger.sessions.get((await openCheckout(server.services, wish)).session_id);
    return { order, user, session, events: [], delivered: 0 };
  });

  for (const { events, act, skipMs } of STAGES) {
    const emitted = server.stripe.webhooks.hold();
    if (skipMs) await server.skip(skipMs, TIME_LIMIT_MS);
    for (const life of lives) {
      act?.(life);
      const own = emitted.filter(({ data }) => data.object.customer === life.session.customer);
      life.events.push(...events.map((type) => own.find((event) => event.type === type)));
    }
    // Each event arrives as soon as it has happened and its turn has come, followed by an earlier one again.
    await limit.map(lives, async (life) => {
      for (; life.events[life.order[life.delivered]]; life.delivered++) {
        for (const turn of [life.delivered, Math.floor(life.delivered / 2)]) {
          expect(await server.stripe.webhooks.deliver(life.events[life.order[turn]])).toBe(200);
        }
      }
    });
    await server.quiet(TIME_LIMIT_MS);
  }

  for (const { order, user, session, delivered } of lives) {
    const [{ cancel_at }] = server.stripe.ledger.subscriptions.where({ customer: session.customer });
    const { status, expire_at } = await loadSubscription(server.services, server.services.db, user.id);
    expect({ order, delivered, status, expire_at }).toEqual({
      order,
      delivered: 6,
      status: 'active_non_renewing',
      expire_at: new Date(cancel_at * 1000).toISOString(),
    });
  }
  expect(server.errors).toEqual([]);
});

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}
