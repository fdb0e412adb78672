import type { Subscriber } from '../../../platform/revenue-cat';
import type { Standing, Terms } from '../terms';

interface Rules {
  entitlement: string;
  acceptsSandbox: boolean;
}

const PLATFORMS: Record<string, Terms['platform']> = {
  app_store: 'apple',
  mac_app_store: 'apple',
  play_store: 'google',
};

/** RevenueCat's answer has no billing period, but products are named after theirs. It is only ever displayed. */
const PLAN_WORDS = [
  [/year|annual/i, 'yearly'],
  [/month/i, 'monthly'],
  [/week/i, 'weekly'],
] as const;

export function storeStanding(subscriber: Subscriber, rules: Rules, now: Date): Standing {
  const counts = ({ is_sandbox }: { is_sandbox: boolean }): boolean => rules.acceptsSandbox || !is_sandbox;
  const hadTrial = Object.values(subscriber.subscriptions).some((each) => counts(each) && each.period_type === 'trial');

  const entitlement = subscriber.entitlements[rules.entitlement];
  const product = entitlement?.product_identifier ?? '';
  const subscription = subscriber.subscriptions[product];
  const purchase = subscription ?? subscriber.non_subscriptions[product]?.findLast(counts);
  if (!entitlement || !purchase || !counts(purchase)) return { terms: undefined, hadTrial };

  const { expires_date: paidUntil, grace_period_expires_date: graceUntil } = entitlement;
  const platform = PLATFORMS[purchase.store] ?? null;
  const plan = paidUntil ? (PLAN_WORDS.find(([words]) => words.test(product))?.[1] ?? null) : 'lifetime';
  const common = { platform, plan, package_id: product, will_renew: false, is_overdue: false } as const;

  function terms(): Terms {
    if (subscription?.refunded_at) return { ...common, status: 'inactive', expire_at: subscription.refunded_at };
    if (!paidUntil) return { ...common, status: 'lifetime', expire_at: null };
    const will_renew = platform !== null && subscription !== undefined && !subscription.unsubscribe_detected_at;
    if (paidUntil > now) {
      const paidStatus = will_renew ? 'active' : 'active_non_renewing';
      const status = subscription?.period_type === 'trial' ? 'trial' : paidStatus;
      return { ...common, status, will_renew, expire_at: paidUntil };
    }
    if (graceUntil && graceUntil > now) {
      return { ...common, status: 'active', will_renew, is_overdue: true, expire_at: graceUntil };
    }
    return { ...common, status: 'inactive', expire_at: graceUntil && graceUntil > paidUntil ? graceUntil : paidUntil };
  }
  return { terms: terms(), hadTrial };
}
