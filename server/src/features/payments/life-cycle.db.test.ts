import { CARDS } from '@stavelight/stand-ins/stripe';
import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../platform/clock';
import { sharedBillingServer } from '../../testing/billing-server';
import { sweep } from '../../worker';

const server = sharedBillingServer({ PREMIUM_SCANS_PER_MONTH: '2' });

const statusOf = async (user) => (await server.plan(user)).status;
const daysLeft = async (user) =>
  Math.round((new Date((await server.plan(user)).expire_at) - server.services.clock.now()) / DAY_MS);
const pushesTo = (device) => server.push.delivered.filter(({ token }) => token === device);
const allowPush = (user, fcm_token) =>
  server.callAs(user, 'PATCH', `/accounts/profile/${user.id}`, { fcm_token, has_notifications_enabled: true });

async function hourlySweep() {
  await sweep(server.services);
  await server.quiet();
}

test('the trial reminder and the special offer come in German', async () => {
  const user = await server.buyer('yearly');
  await allowPush(user, 'handy');
  await server.callAs(user, 'PATCH', `/accounts/profile/${user.id}/`, { language: 'de' });
  await server.call('POST', '/onboarding/special-offer/push-notification-send', {
    json: { fcm_token: 'gast' },
    headers: { 'accept-language': 'de' },
  });
  await server.skip(5 * DAY_MS);
  await hourlySweep();
  expect(server.mailsTo(user, /Testphase endet bald/)).toHaveLength(1);
  expect(pushesTo('handy')[0].notification.body).toMatch(/endet am \d+\. \S+ \d{4} um \d\d:\d\d Uhr UTC/);
  expect(pushesTo('gast')[0].notification.title).toBe('Ein Sonderangebot für dich');
});

describe('Stripe', () => {
  test('a trial is recalled once on day 5, becomes a year with scans every month, and is not given twice', async () => {
    const [keeps, cancels] = [await server.buyer('yearly'), await server.buyer('yearly')];
    await allowPush(keeps, 'phone-of-keeps');
    expect(await server.status(keeps)).toMatchObject({ had_trial_enabled: true, subscription: { status: 'trial' } });
    expect(await daysLeft(keeps)).toBe(7);
    server.stripe.cancelPlan(cancels.customer);
    const reminders = () => [keeps, cancels].map((user) => server.mailsTo(user, /trial ends/).length);

    await server.skip(5 * DAY_MS - HOUR_MS);
    await hourlySweep();
    expect(reminders()).toEqual([0, 0]);
    await server.skip(HOUR_MS);
    await hourlySweep();
    await hourlySweep();
    expect(reminders()).toEqual([1, 0]);
    expect(server.mailsTo(keeps, /trial ends/)[0].source).toContain(`${server.origin}/payment-settings`);
    expect(pushesTo('phone-of-keeps')).toMatchObject([{ data: { path: '/payment-settings' } }]);

    await server.skip(2 * DAY_MS);
    expect([await statusOf(keeps), await statusOf(cancels)]).toEqual(['active', 'inactive']);
    expect((await server.summary(keeps)).payments).toMatchObject([{ amount: 2499, status: 'paid' }]);
    expect((await server.summary(cancels)).payments).toEqual([]);
    server.stripe.pay((await server.checkout(cancels, 'yearly')).body.session_id);
    await server.quiet();
    expect(await statusOf(cancels)).toBe('active');

    for (let count = 0; count < 2; count++) await server.scan(keeps);
    expect((await server.upload(keeps)).body.zero_scans_left).toBe(true);
    await server.skip(31 * DAY_MS);
    expect((await server.status(keeps)).remaining_sheet_scans).toBe(2);
  });

  test('a failed renewal leaves seven days; a new card mends it, and buying again replaces it', async () => {
    const [mends, lapses] = [
      await server.buyer('yearly', CARDS.failsLater),
      await server.buyer('yearly', CARDS.failsLater),
    ];
    await server.skip(8 * DAY_MS);
    expect(await server.summary(mends)).toMatchObject({ is_payment_overdue: true, payments: [{ status: 'failed' }] });
    expect([await statusOf(lapses), await daysLeft(lapses)]).toEqual(['active', 6]);

    server.stripe.changeCard(mends.customer, CARDS.good);
    await server.skip(6 * DAY_MS);
    expect([await statusOf(mends), await statusOf(lapses)]).toEqual(['active', 'inactive']);

    server.stripe.pay((await server.checkout(lapses, 'monthly')).body.session_id);
    await server.quiet();
    expect(await server.plan(lapses)).toMatchObject({ status: 'active', package_id: 'monthly' });
    expect(server.stripe.ledger.subscriptions.where({ customer: lapses.customer, ended_at: null })).toHaveLength(1);
  });

  test('lifetime survives a partial refund and an open dispute, but not a full refund or a lost dispute', async () => {
    const { ledger } = server.stripe;
    const buyers = [await server.buyer('lifetime'), await server.buyer('lifetime')];
    const [refunded, disputed] = buyers.map(({ customer }) => ledger.charges.where({ customer })[0].id);
    const statuses = () => server.quiet().then(() => Promise.all(buyers.map(statusOf)));

    ledger.refund(refunded, 1000);
    ledger.dispute(disputed, 'needs_response');
    expect(await statuses()).toEqual(['lifetime', 'lifetime']);
    ledger.refund(refunded);
    ledger.dispute(disputed, 'lost');
    expect(await statuses()).toEqual(['inactive', 'inactive']);
    expect((await server.verify(buyers[0], buyers[0].session_id)).status).toBe(402);

    // One source ending leaves the others alone.
    await server.admin('grant-premium', buyers[0].email, '3');
    expect(await server.summary(buyers[0])).toMatchObject({
      plan: null,
      payments: [{ status: 'refunded', refunded_amount: 5999 }],
    });
    expect(await statusOf(buyers[0])).toBe('active_non_renewing');
  });

  test('a subscription is cancelled by a full refund of its latest payment or a lost dispute, and by nothing less', async () => {
    const { ledger } = server.stripe;
    const buyers = [await server.buyer('monthly'), await server.buyer('monthly')];
    await server.skip(32 * DAY_MS);
    const [refunded, disputed] = buyers.map(({ customer }) => ledger.charges.where({ customer }));
    const statuses = () => server.quiet().then(() => Promise.all(buyers.map(statusOf)));

    ledger.refund(refunded[1].id);
    ledger.refund(refunded[0].id, 100);
    ledger.dispute(disputed[1].id, 'needs_response');
    expect(await statuses()).toEqual(['active', 'active']);
    ledger.refund(refunded[0].id);
    ledger.dispute(disputed[1].id, 'lost');
    expect(await statuses()).toEqual(['inactive', 'inactive']);
    await server.skip(32 * DAY_MS);
    expect(buyers.map(({ customer }) => ledger.charges.where({ customer }).length)).toEqual([2, 2]);

    // The old payments do not count against a new subscription.
    server.stripe.pay((await server.checkout(buyers[0], 'yearly')).body.session_id);
    server.stripe.pay((await server.checkout(buyers[1], 'monthly')).body.session_id);
    expect(await statuses()).toEqual(['trial', 'active']);
  });

  test('with every webhook lost, the daily reconciliation finds a payment, a renewal and an end', async () => {
    server.stripe.webhooks.hold();
    const user = await server.signUp();
    server.stripe.pay((await server.checkout(user, 'monthly')).body.session_id);
    await hourlySweep();
    expect(await statusOf(user)).toBe('none');
    await server.skip(DAY_MS);
    await hourlySweep();
    const { status, expire_at, customer_id } = await server.plan(user);
    expect(status).toBe('active');

    await server.skip(new Date(expire_at) - server.services.clock.now() + HOUR_MS);
    expect(await server.plan(user)).toMatchObject({ status: 'active', expire_at });
    await hourlySweep();
    expect(await daysLeft(user)).toBeGreaterThan(26);

    server.stripe.deleteCustomer(customer_id);
    await server.skip(DAY_MS);
    await hourlySweep();
    expect(await statusOf(user)).toBe('inactive');
  });
});

describe('the app stores', () => {
  const sync = (user) => server.callAs(user, 'PATCH', '/payments/revenue-cat/mobile/webhook', {});
  const buy = (phone, identifier) => phone.purchasePackage({ aPackage: { product: { identifier } } });

  async function signUpOn(phone) {
    const user = await server.signUp();
    const { app_user_id } = (await server.callAs(user, 'POST', '/payments/revenue-cat/account')).body;
    phone.logIn({ appUserID: app_user_id });
    return { ...user, app_user_id };
  }

  function newPhone(platform = 'ios') {
    const phone = server.revenueCat.newPhone(platform);
    phone.configure({ apiKey: platform === 'ios' ? 'appl_key' : 'goog_key' });
    return phone;
  }

  test('a purchase, its reminder, renewal, cancellation and end arrive by webhook', async () => {
    const phone = newPhone('android');
    const user = await signUpOn(phone);
    expect(user.app_user_id).not.toContain(user.id);
    buy(phone, 'special_annual');
    await server.quiet();
    expect(await server.status(user)).toMatchObject({
      had_trial_enabled: true,
      subscription: { status: 'trial', platform: 'google', package_id: 'special_annual', is_revenue_cat_client: true },
    });
    expect((await server.checkout(user, 'monthly')).body.code).toBe('already_premium');

    await server.skip(DAY_MS);
    await hourlySweep();
    expect(server.mailsTo(user, /trial ends/)).toMatchObject([{ source: expect.stringContaining('app store') }]);
    await server.skip(2 * DAY_MS);
    expect(await statusOf(user)).toBe('active');
    server.revenueCat.store.cancel(phone.receipts[0]);
    await server.quiet();
    expect(await statusOf(user)).toBe('active_non_renewing');
  });

  test("a guest's purchase joins the account, and a restore moves it to another", async () => {
    const phone = newPhone();
    buy(phone, 'premium_lifetime');
    const first = await signUpOn(phone);
    expect((await sync(first)).body.data).toMatchObject({ status: 'lifetime', platform: 'apple' });

    const second = await signUpOn(phone);
    expect((await sync(second)).body.data.status).toBe('none');
    phone.restorePurchases();
    await server.quiet();
    expect([await statusOf(first), await statusOf(second)]).toEqual(['none', 'lifetime']);

    server.revenueCat.isDown = true;
    expect(await sync(second)).toMatchObject({ status: 503, body: { code: 'provider_unavailable' } });
    expect(await statusOf(second)).toBe('lifetime');
    server.revenueCat.isDown = false;
    await server.callAs(second, 'DELETE', `/accounts/delete/${second.id}`);
    await server.quiet();
    expect(server.revenueCat.deleted).toEqual([second.app_user_id]);
  });

  test('a sandbox purchase grants nothing', async () => {
    const phone = Object.assign(newPhone(), { isSandbox: true });
    const user = await signUpOn(phone);
    buy(phone, 'premium_annual');
    expect((await sync(user)).body.data.status).toBe('none');
  });
});

test('the special offer is pushed once to a device, never to a premium one, and a dead token is dropped', async () => {
  const announce = (fcm_token, as?) =>
    server.callAs(as, 'POST', '/onboarding/special-offer/push-notification-send', { fcm_token });
  const [payer, user] = [await server.buyer('lifetime'), await server.signUp()];
  await allowPush(user, 'uninstalled');
  server.push.uninstalled.add('uninstalled');
  server.push.throttled = 1;

  const answers = [
    await announce('guest'),
    await announce('guest'),
    await announce('paid', payer),
    await announce('uninstalled', user),
    await announce(''),
  ];
  expect(answers.map(({ status }) => status)).toEqual([204, 204, 204, 204, 400]);
  await server.quiet();
  expect([pushesTo('guest'), pushesTo('paid')]).toMatchObject([[{ data: { path: '/special-offer' } }], []]);
  expect((await server.status(user)).has_fcm_token).toBe(false);
  expect(server.errors.filter((line) => !line.includes('RevenueCat') && !line.includes('revenue-cat'))).toEqual([]);
});
