import { expect, test } from 'vitest';
import { stripeStanding } from './standing';

const DAY = 86_400;

function subscription(fields) {
  const item = {
    price: { recurring: { interval: 'month' } },
    current_period_start: 30 * DAY,
    current_period_end: 60 * DAY,
  };
  return {
    id: 'sub_1',
    items: { data: [item] },
    trial_end: null,
    cancel_at: null,
    cancel_at_period_end: false,
    ended_at: null,
    ...fields,
  };
}

const invoice = (day, id = 'sub_1') => ({
  status_transitions: { finalized_at: day * DAY },
  parent: { subscription_details: { subscription: id } },
});

function standing(records) {
  const { terms } = stripeStanding({ subscriptions: [], openInvoices: [], charges: [], disputes: [], ...records });
  return terms && [terms.status, terms.expire_at && terms.expire_at.getTime() / 1000 / DAY, terms.will_renew];
}

test.each([
  [{ status: 'trialing', trial_end: 37 * DAY }, ['trial', 37, true]],
  [{ status: 'trialing', trial_end: 37 * DAY, cancel_at: 37 * DAY }, ['trial', 37, false]],
  [{ status: 'active' }, ['active', 60, true]],
  [{ status: 'active', cancel_at: 50 * DAY }, ['active_non_renewing', 50, false]],
  [{ status: 'active', cancel_at_period_end: true }, ['active_non_renewing', 60, false]],
  [{ status: 'past_due' }, ['active', 37, true]],
  [{ status: 'canceled', ended_at: 45 * DAY }, ['inactive', 45, false]],
  [{ status: 'unpaid' }, ['inactive', 30, false]],
  [{ status: 'paused' }, ['inactive', 30, false]],
  [{ status: 'a_status_of_the_future' }, ['inactive', 30, false]],
  [{ status: 'incomplete' }, undefined],
  [{ status: 'incomplete_expired' }, undefined],
])('%o gives %o', (fields, expected) => {
  expect(standing({ subscriptions: [subscription(fields)] })).toEqual(expected);
});

test("the grace runs from the subscription's oldest unpaid invoice", () => {
  const openInvoices = [invoice(30), invoice(2), invoice(1, 'sub_other')];
  expect(standing({ subscriptions: [subscription({ status: 'past_due' })], openInvoices })).toEqual([
    'active',
    9,
    true,
  ]);
});

test('what is in force beats what ended later, and only a charge for lifetime gives lifetime', () => {
  const subscriptions = [subscription({ status: 'canceled', ended_at: 90 * DAY }), subscription({ status: 'active' })];
  const charge = (status, metadata) => ({ id: 'ch_1', status, metadata, currency: 'eur', created: 0 });
  expect(
    standing({ subscriptions, charges: [charge('succeeded', {}), charge('pending', { plan: 'lifetime' })] }),
  ).toEqual(['active', 60, true]);
  expect(standing({ subscriptions, charges: [charge('succeeded', { plan: 'lifetime' })] })).toEqual([
    'lifetime',
    null,
    false,
  ]);
});
