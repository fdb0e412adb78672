import { paymentCalls } from '@stavelight/shared/api';
import { startBillingStandIns } from '@stavelight/stand-ins/billing';
import { CARDS } from '@stavelight/stand-ins/stripe';
import pLimit from 'p-limit';
import { until } from '../api/until';
import { tally, times } from './support/figures';
import { hasPostgres, install, serveAll, signUp } from './support/stage';
import type { Trial } from './support/trial';

const ORDERS = 720;
const FIRST_PERIOD_AGO_MS = 32 * 24 * 3600 * 1000;

/** In whatever order a subscriber's six events arrive, and however often, the entitlement ends the same. */
export async function billing(trial: Trial) {
  if (!hasPostgres(trial)) return;
  const standIns = await startBillingStandIns();
  trial.defer(() => standIns.close());
  const { stripe } = standIns;
  const installation = await install(trial, 'PostgreSQL', stripe.settings);
  const servers = await serveAll(installation, 'PostgreSQL');
  const emitted = stripe.webhooks.hold();
  const limit = pLimit(8);
  let deliveries = 0;

  const numbers = trial.random.shuffle(times(ORDERS, (number) => number)).slice(0, trial.isShort ? 12 : ORDERS);
  const subscribers = await limit.map(numbers, async (number) => {
    const user = await signUp(installation, `order${number}@example.org`);
    const { session_id } = await paymentCalls(user.call).createCheckout({ method: 'monthly' });
    const { id, customer } = stripe.ledger.sessions.get(session_id);
    return { user, sessionId: id, customer, order: nthOrder(number), events: [], delivered: 0 };
  });

  // Bought a month ago, so that the renewal is due without moving the servers' clocks.
  await stage(['customer.subscription.created', 'invoice.paid', 'checkout.session.completed'], () => {
    stripe.ledger.clock.skippedMs = -FIRST_PERIOD_AGO_MS;
    for (const { sessionId, customer } of subscribers) {
      stripe.pay(sessionId);
      stripe.changeCard(customer, CARDS.failsLater);
    }
    stripe.ledger.clock.skippedMs = 0;
  });
  await stage(['invoice.payment_failed', 'customer.subscription.updated'], () => stripe.catchUp());
  await stage(['customer.subscription.updated'], () => {
    for (const { customer } of subscribers) {
      stripe.changeCard(customer, CARDS.good);
      stripe.cancelPlan(customer);
    }
  });

  const endings = await limit.map(subscribers, async ({ user, customer, order, delivered }) => {
    const { status, expire_at } = (await user.getStatus()).subscription;
    const [{ cancel_at }] = stripe.ledger.subscriptions.where({ customer });
    const isRight = status === 'active_non_renewing' && Date.parse(expire_at) === 1000 * cancel_at;
    trial.check(isRight && delivered === 6, `The order ${order.join('')} ended as ${status} until ${expire_at}.`);
    return isRight ? `${status} until the end of the paid month` : 'wrong';
  });
  const distinct = new Set(subscribers.map(({ order }) => order.join())).size;
  trial.figure(`${distinct} orders, ${deliveries.toLocaleString('en')} deliveries`, tally(endings));

  /** Of what `act` makes Stripe emit, only the named events are kept. Each is sent once its turn has come. */
  async function stage(types: string[], act: () => void) {
    emitted.length = 0;
    act();
    await limit.map(subscribers, async (subscriber) => {
      const { events, order, customer } = subscriber;
      const own = emitted.filter(({ data }) => data.object.customer === customer);
      events.push(...types.map((type) => own.findLast((event) => event.type === type)));
      for (; events[order[subscriber.delivered]]; subscriber.delivered++) {
        const repeated = trial.random.between(0, subscriber.delivered);
        await Promise.all([subscriber.delivered, repeated].map((turn) => deliver(events[order[turn]])));
      }
    });
    const waiting = "select 1 from pgboss.job where name = 'sync-billing' and state < 'completed' limit 1";
    await until('the billing jobs', async () => (await installation.query(waiting)).length === 0, {
      patienceMs: 20 * 60_000,
      intervalMs: 500,
    });
  }

  async function deliver(event) {
    standIns.connect(servers[deliveries++ % servers.length].origin);
    const status = await stripe.webhooks.deliver(event);
    trial.check(status === 200, `${event.type} was answered with ${status}.`);
  }
}

/** Each number below 720 gives another order of the six events. */
function nthOrder(number: number): number[] {
  const rest = times(6, (event) => event);
  let left = number;
  return times(6, () => {
    const index = left % rest.length;
    left = Math.floor(left / rest.length);
    return rest.splice(index, 1)[0];
  });
}
