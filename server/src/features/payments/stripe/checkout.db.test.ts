import { CARDS } from '@stavelight/stand-ins/stripe';
import { expect, test } from 'vitest';
import { sharedBillingServer } from '../../../testing/billing-server';
import { paymentAccountData } from '../account-data';

const server = sharedBillingServer({ PRICE_MONTHLY: '5.50' });

const session = ({ body }) => server.stripe.ledger.sessions.get(body.session_id);
const subscriptionsOf = (customer) => server.stripe.ledger.subscriptions.where({ customer });

test('Stripe keys turn billing on, and a checkout is verified only once it is paid', async () => {
  const { body: config } = await server.call('GET', '/config/');
  expect(config).toMatchObject({ is_billing_enabled: true, prices: { currency: 'EUR', monthly: 550, yearly: 2499 } });
  expect(JSON.stringify(config)).not.toMatch(/sk_|whsec_/);

  server.stripe.webhooks.hold();
  const user = await server.signUp();
  const { body } = await server.checkout(user, 'monthly');
  expect(body).toEqual({
    session_id: expect.any(String),
    url: expect.stringContaining('/checkout/'),
    client_secret: null,
  });
  expect(() => server.stripe.pay(body.session_id, CARDS.declined)).toThrow('declined');
  expect(await server.verify(user, body.session_id)).toMatchObject({ status: 409, body: { code: 'payment_pending' } });

  server.stripe.pay(body.session_id);
  expect(await server.verify(user, body.session_id)).toMatchObject({
    status: 202,
    body: { data: { status: 'active', platform: 'stripe', package_id: 'monthly' } },
  });
  expect(await server.status(user)).toMatchObject({
    role: 'premium',
    remaining_sheet_scans: 30,
    had_trial_enabled: false,
  });
  expect((await server.summary(user)).payments).toMatchObject([
    { status: 'paid', amount: 550, currency: 'EUR', receipt_url: expect.any(String) },
    { status: 'failed', receipt_url: null },
  ]);
  expect(await server.checkout(user, 'yearly')).toMatchObject({ status: 409, body: { code: 'already_premium' } });
});

test('an embedded checkout has a client secret in place of an address', async () => {
  const answer = await server.checkout(await server.signUp(), 'yearly', { embedded: true });
  expect(answer.body).toMatchObject({ url: null, client_secret: expect.any(String) });
  expect(session(answer).return_url).toBe(`${server.origin}/payment-success?session_id={CHECKOUT_SESSION_ID}`);
});

test('five clicks on Buy at once make one customer, one checkout and one subscription', async () => {
  const user = await server.signUp();
  const answers = await Promise.all(Array.from({ length: 5 }, () => server.checkout(user, 'monthly')));
  expect(new Set(answers.map(({ body }) => body.session_id)).size).toBe(1);
  expect(server.stripe.ledger.customers.where({ email: user.email })).toHaveLength(1);

  const { id, customer } = session(answers[0]);
  server.stripe.pay(id);
  expect(() => server.stripe.pay(id)).toThrow('complete');
  expect(subscriptionsOf(customer)).toHaveLength(1);
});

test('of checkouts for different plans in different tabs, only one can be paid', async () => {
  const user = await server.signUp();
  const answers = await Promise.all(['monthly', 'yearly', 'lifetime'].map((plan) => server.checkout(user, plan)));
  expect(answers.map((answer) => session(answer).status).sort()).toEqual(['expired', 'expired', 'open']);
  const expired = answers.map(session).find(({ status }) => status === 'expired');
  expect(await server.verify(user, expired.id)).toMatchObject({ status: 402 });
});

test('a checkout that is paid just as another tab asks for a new one is noticed', async () => {
  server.stripe.webhooks.hold();
  const user = await server.signUp();
  const first = session(await server.checkout(user, 'monthly'));
  server.stripe.beforeAnswer = (_method, path) => {
    if (path.startsWith('/v1/checkout/sessions?') && first.status === 'open') server.stripe.pay(first.id);
  };
  expect((await server.checkout(user, 'yearly')).body.code).toBe('already_premium');
  expect(server.stripe.ledger.sessions.where({ customer: first.customer })).toHaveLength(1);
});

test('nothing that a client sends grants premium or sets a price', async () => {
  const [payer, user] = [await server.buyer('lifetime'), await server.signUp()];
  const claims = {
    status: 'lifetime',
    expire_at: null,
    role: 'premium',
    customer_id: payer.customer,
    platform: 'apple',
  };

  const own = session(
    await server.checkout(user, 'monthly', { ...claims, amount: 1, trial_period_days: 700, customer: payer.customer }),
  );
  expect(own.customer).not.toBe(payer.customer);
  expect(server.stripe.ledger.baskets.get(own.id)).toMatchObject({ price: { unit_amount: 550 }, trialDays: undefined });

  const event = {
    id: 'evt_1',
    type: 'checkout.session.completed',
    data: { object: { ...own, status: 'complete', payment_status: 'paid' } },
  };
  const answers = [
    await server.checkout(user, 'special_yearly'),
    await server.verify(user, own.id),
    await server.verify(user, payer.session_id),
    await server.verify(user, 'cs_test_unknown'),
    await server.verify(user, '../customers'),
    await server.post('/payments/stripe/webhook', event, user),
    await server.post('/payments/revenue-cat/webhook', { event: { id: '1', app_user_id: user.id } }, user),
    await server.callAs(user, 'POST', '/payments/revenue-cat/account'),
    await server.callAs(user, 'PATCH', '/payments/revenue-cat/mobile/webhook', claims),
    await server.callAs(user, 'PATCH', `/accounts/profile/${user.id}`, { ...claims, subscription: claims }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 409, 404, 404, 400, 400, 401, 200, 200, 200]);
  // Even signed by Stripe, an event is only a reason to ask Stripe.
  expect(await server.stripe.webhooks.deliver(event)).toBe(200);
  await server.quiet();
  expect(await server.status(user)).toMatchObject({
    role: 'trial',
    subscription: { status: 'none' },
    remaining_sheet_scans: 3,
  });
});

test('a webhook is refused unless its signature is right and fresh', async () => {
  const json = { id: 'evt_2', type: 'invoice.paid', data: { object: { customer: 'cus_of_another_product' } } };
  const send = async (options) => {
    const sign = async ({ webhooks }) =>
      webhooks.generateTestHeaderString({
        payload: JSON.stringify(json),
        secret: server.stripe.settings.STRIPE_WEBHOOK_SECRET,
        ...options,
      });
    const headers = { 'stripe-signature': await server.services.stripe.use(sign) };
    return (await server.call('POST', '/payments/stripe/webhook', { json, headers })).status;
  };
  expect(await send({})).toBe(200);
  expect(await send({ secret: 'whsec_other' })).toBe(400);
  expect(await send({ payload: '{}' })).toBe(400);
  expect(await send({ timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(400);
});

test('while Stripe is down, calls say so and change nothing; afterwards they work', async () => {
  const [payer, user] = [await server.buyer('monthly'), await server.signUp()];
  await server.quiet();
  const before = [await server.status(payer), await server.status(user)];

  server.stripe.isDown = true;
  const answers = await Promise.all([
    server.checkout(user, 'monthly'),
    server.verify(payer, payer.session_id),
    server.callAs(payer, 'GET', '/payments/create-billing-portal-session'),
    server.callAs(payer, 'DELETE', `/accounts/delete/${payer.id}`),
  ]);
  const refusal = {
    status: 503,
    body: { code: 'provider_unavailable', error: expect.stringContaining('payment service') },
  };
  expect(answers).toMatchObject(Array(4).fill(refusal));
  expect(await server.summary(payer)).toMatchObject({
    is_current: false,
    plan: 'monthly',
    payments: [{ status: 'paid' }],
  });
  expect([await server.status(payer), await server.status(user)]).toEqual(before);

  server.stripe.isDown = false;
  expect((await server.checkout(user, 'monthly')).status).toBe(200);
  const portal = await server.callAs(payer, 'GET', '/payments/create-billing-portal-session');
  expect(portal.headers.get('cache-control')).toBe('no-store');
  expect(await (await fetch(portal.body.url)).text()).toContain('Cancel plan');
});

test('a slow answer from Stripe stalls nobody else, and cannot overwrite a newer one', async () => {
  const payer = await server.buyer('monthly');
  await server.quiet();
  let release;
  server.stripe.beforeAnswer = (_method, path) => {
    if (path.startsWith('/v1/subscriptions') && !release) return new Promise((resolve) => (release = resolve));
  };
  const slow = server.summary(payer);
  await expect.poll(() => release).toBeDefined();

  server.stripe.cancelPlan(payer.customer);
  await server.stripe.webhooks.settled();
  // Time enough for the webhook's job to overtake, were it allowed to.
  await server.quiet(500).catch(() => undefined);
  expect((await server.plan(payer)).status).toBe('active');
  release();
  await slow;
  await server.quiet();
  expect((await server.plan(payer)).status).toBe('active_non_renewing');
});

test('deleting an account ends its subscription, and its export holds its payments', async () => {
  const payer = await server.buyer('monthly');
  const files = [];
  for await (const file of paymentAccountData(server.services).files(payer.id)) files.push(JSON.parse(file.content));
  expect(files).toMatchObject([{ plans: [{ source: 'stripe', plan: 'monthly' }], payments: [{ amount: 550 }] }]);

  expect((await server.callAs(payer, 'DELETE', `/accounts/delete/${payer.id}`)).status).toBe(204);
  expect(subscriptionsOf(payer.customer)).toMatchObject([{ status: 'canceled' }]);
  await server.quiet();
});

test("a customer deleted in Stripe's dashboard loses premium, and can buy again", async () => {
  const payer = await server.buyer('monthly');
  server.stripe.deleteCustomer(payer.customer);
  await server.quiet();
  expect((await server.plan(payer)).status).toBe('inactive');
  expect(session(await server.checkout(payer, 'monthly')).customer).not.toBe(payer.customer);
});
