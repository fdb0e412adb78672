import { StandInClock } from '../clock';
import { type PushStandIn, startPushStandIn } from '../push';
import { type RevenueCatStandIn, startRevenueCatStandIn } from '../revenue-cat';
import { type StripeStandIn, startStripeStandIn } from '../stripe';

export interface BillingStandIns {
  stripe: StripeStandIn;
  revenueCat: RevenueCatStandIn;
  push: PushStandIn;
  /** For the server's environment. */
  settings: Record<string, string>;
  /** Points the webhooks at a server. */
  connect(serverOrigin: string): void;
  /** Moves their clock on and delivers what follows from it. Move the server's first: it checks a webhook's age. */
  skip(milliseconds: number): Promise<void>;
  close(): Promise<void>;
}

/** Stripe, RevenueCat and push, on one clock. */
export async function startBillingStandIns(): Promise<BillingStandIns> {
  const clock = new StandInClock();
  const all = await Promise.all([startStripeStandIn(clock), startRevenueCatStandIn(clock), startPushStandIn(clock)]);
  const [stripe, revenueCat, push] = all;
  return {
    stripe,
    revenueCat,
    push,
    settings: { ...stripe.settings, ...revenueCat.settings, ...push.settings },
    connect(serverOrigin) {
      stripe.webhooks.url = `${serverOrigin}/api/v1/payments/stripe/webhook`;
      revenueCat.webhooks.url = `${serverOrigin}/api/v1/payments/revenue-cat/webhook`;
    },
    async skip(milliseconds) {
      clock.skippedMs += milliseconds;
      stripe.catchUp();
      revenueCat.store.catchUp();
      await Promise.all([stripe.webhooks.settled(), revenueCat.webhooks.settled()]);
    },
    async close() {
      await Promise.all(all.map((standIn) => standIn.close()));
    },
  };
}
