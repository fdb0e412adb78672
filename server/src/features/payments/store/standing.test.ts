import { expect, test } from 'vitest';
import { storeStanding } from './standing';

const [EARLIER, NOW, LATER] = [1, 2, 3].map((day) => new Date(Date.UTC(2027, 0, day)));

function standing({ dates, purchase, rules }) {
  const subscriber = {
    entitlements: { premium: { product_identifier: 'pro_annual', expires_date: LATER, ...dates } },
    subscriptions: { pro_annual: { store: 'app_store', is_sandbox: false, period_type: 'normal', ...purchase } },
    non_subscriptions: {},
  };
  const { terms } = storeStanding(subscriber, { entitlement: 'premium', acceptsSandbox: false, ...rules }, NOW);
  return terms && [terms.status, terms.expire_at];
}

test.each([
  { name: 'renewing', expected: ['active', LATER] },
  { name: 'on trial', purchase: { period_type: 'trial' }, expected: ['trial', LATER] },
  { name: 'cancelled', purchase: { unsubscribe_detected_at: EARLIER }, expected: ['active_non_renewing', LATER] },
  {
    name: "granted in RevenueCat's dashboard",
    purchase: { store: 'promotional' },
    expected: ['active_non_renewing', LATER],
  },
  { name: 'expired', dates: { expires_date: EARLIER }, expected: ['inactive', EARLIER] },
  { name: 'in grace', dates: { expires_date: EARLIER, grace_period_expires_date: LATER }, expected: ['active', LATER] },
  { name: 'refunded', purchase: { refunded_at: EARLIER }, expected: ['inactive', EARLIER] },
  { name: 'without an end', dates: { expires_date: null }, expected: ['lifetime', null] },
  { name: 'from the sandbox', purchase: { is_sandbox: true }, expected: undefined },
  {
    name: 'from an accepted sandbox',
    purchase: { is_sandbox: true },
    rules: { acceptsSandbox: true },
    expected: ['active', LATER],
  },
  { name: 'for another entitlement', rules: { entitlement: 'gold' }, expected: undefined },
])('a purchase that is $name', ({ expected, ...given }) => {
  expect(standing(given)).toEqual(expected);
});
