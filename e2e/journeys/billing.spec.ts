import { CARDS } from '@stavelight/stand-ins/stripe';
import { test } from '../fixtures/billing';
import { simulateNative } from '../fixtures/native';
import { expectAccessible } from '../fixtures/pages';
import { takeSurvey } from '../fixtures/survey';
import { expect, PHONE } from '../fixtures/test';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const reach = (page, name) => expect(page.getByRole('heading', { name })).toBeVisible();
const choose = (page, name) => page.getByRole('radio', { name }).check();

async function signUp(page, email, mailbox) {
  await follow(page, 'Continue with e-mail');
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  const code = await mailbox.takeCode(email);
  await expect(page.getByLabel('Sign-in code')).toBeFocused();
  await page.keyboard.type(code);
}

async function pay(checkout, card) {
  await checkout.getByLabel('Card number').fill(card);
  await press(checkout, 'Pay');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('survey, sign-up, paywall, a declined card, paying, premium, cancelling and expiry', async ({
    page,
    email,
    mailbox,
    billing,
    expectedErrors,
  }) => {
    expectedErrors.push(/401/);
    await page.goto('/paywall');
    await press(page, 'Get started');
    await takeSurvey(page);
    await signUp(page, email, mailbox);

    await reach(page, 'A good goal');
    await expect(page.getByText('Sing in tune')).toBeVisible();
    await press(page, 'Continue');
    await expect(page.getByText('30 scans every month')).toBeVisible();
    await press(page, 'Continue');
    await expect(page.getByRole('radio', { name: /Yearly.*€2\.08 a month.*€24\.99.*Save 58%/ })).toBeChecked();
    await expect(page.getByText('Free for 7 days, then €24.99 a year')).toBeVisible();
    await expectAccessible(page);

    await choose(page, /Monthly/);
    await press(page, 'Subscribe monthly');
    await pay(page, CARDS.declined);
    await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
    await follow(page, 'Back');
    await reach(page, 'Checkout cancelled');
    await follow(page, 'Back to the plans');
    await press(page, 'Subscribe monthly');
    await pay(page, CARDS.good);
    await reach(page, 'Welcome to Premium');
    await expectAccessible(page);
    await follow(page, 'Continue');
    await reach(page, 'Your music stand is empty');

    await page.goto('/payment-settings');
    await expect(page.getByRole('region', { name: 'Your plan' })).toContainText(
      /Premium, monthly.*Renews on.*30 scans left/,
    );
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/€4\.99.*Paid.*Receipt/, /€4\.99.*Failed/]);
    await expectAccessible(page);
    await press(page, 'Manage billing');
    await press(page, 'Cancel plan');
    await follow(page, 'Return to Stavelight');
    await expect(page.getByRole('region', { name: 'Your plan' })).toContainText(/Cancelled.*Yours until/);

    await billing.skipDays(32);
    await page.reload();
    await expect(page).toHaveURL('/paywall');
    await press(page, 'Close');
    await reach(page, 'Your music stand is empty');
    expect(billing.stripe.ledger.charges.where({ status: 'succeeded' })).toHaveLength(1);

    // The card and the invoices can still be reached.
    await page.goto('/my-account');
    await press(page, 'Manage billing');
    await follow(page, 'Return to Stavelight');
    await expect(page).toHaveURL('/my-account');
  });

  test.describe('in the app', () => {
    test.use({ settings: { SOFT_PAYWALL: 'off' } });

    test("a hard paywall, the special offer, a guest's purchase that joins the account, and restoring", async ({
      page,
      context,
      email,
      mailbox,
      billing,
    }) => {
      const phone = billing.revenueCat.newPhone('ios');
      const native = await simulateNative(context, 'ios');
      native.plugins.Purchases = phone;
      await page.goto('/');
      await press(page, 'Get started');
      await takeSurvey(page);

      await reach(page, 'A good goal');
      await press(page, 'Continue');
      await reach(page, 'What Premium opens');
      await press(page, 'Continue');
      await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/^Today/, /^Day 5/, /^Day 7.*\$24\.99/]);
      await press(page, 'Try it free');
      await press(page, 'Remind me');
      await page.getByRole('switch', { name: 'Free trial of 7 days' }).uncheck();
      await expect(page.getByRole('radio', { name: /Monthly.*\$4\.99/ })).toBeChecked();
      await expect(page.getByRole('button', { name: 'Close' })).toHaveCount(0);
      await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();

      phone.sheet = 'fails';
      await press(page, 'Subscribe monthly');
      await expect(page.getByRole('alert')).toContainText('There was a problem with the store.');
      phone.sheet = 'is-dismissed';
      await press(page, 'Subscribe monthly');
      await expect(page.getByRole('button', { name: 'Subscribe monthly' })).toBeEnabled();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await press(page, 'Restore purchases');
      await expect(page.getByText('No purchases were found')).toBeVisible();
      await expect(page.getByRole('button', { name: 'Restore purchases' })).toBeEnabled();

      await native.emit('App', 'pause');
      await expect.poll(() => billing.push.delivered).toMatchObject([{ token: 'this-phone' }]);
      await native.emit('App', 'resume');
      await reach(page, 'Premium for 28% less');
      await expect(page.locator('s')).toContainText('$24.99');
      await expect(page.getByText('$1.50 a month')).toBeVisible();
      await expectAccessible(page);
      await page.getByRole('switch').uncheck();
      await expect(page.getByText('$44.99 today, and nothing after that.')).toBeVisible();
      await expect(page.getByText('Switch it on to pay by the year')).toBeVisible();
      await page.getByRole('switch').check();
      phone.sheet = 'pays';
      await press(page, 'Start my 3 free days');

      await reach(page, 'Welcome to Premium');
      await signUp(page, email, mailbox);
      await expect(page).toHaveURL('/tutorial-slides');
      await page.goto('/payment-settings');
      await expect(page.getByRole('region', { name: 'Your plan' })).toContainText(/Free trial.*Trial ends on/);
      await expect(page.getByRole('link', { name: 'Manage subscription' })).toHaveAttribute(
        'href',
        /^https:\/\/apps\.apple\.com/,
      );

      billing.revenueCat.store.transfer(phone.receipts[0], 'another account');
      await page.reload();
      await expect(page).toHaveURL('/paywall');
      await page.goto('/paywall?page=paywall');
      await expect(page.getByRole('button', { name: 'Subscribe yearly' })).toBeVisible();
      await press(page, 'Restore purchases');
      await reach(page, 'Welcome to Premium');
      await follow(page, 'Continue');
      await expect(page).toHaveURL('/tutorial-slides');
    });
  });
});

test.describe('with the checkout embedded', () => {
  test.use({ isEmbedded: true });

  test('Stripe down, a double click, lifetime, and a tab closed before the redirect', async ({
    page,
    context,
    member,
    billing: { stripe },
    expectedErrors,
  }) => {
    expectedErrors.push(/503|404/);
    const status = async () => (await member.api.getStatus()).subscription.status;
    await page.goto('/paywall?page=paywall&next=%2Ftools');
    stripe.isDown = true;
    await press(page, 'Start my 7 free days');
    await expect(page.getByRole('alert')).toContainText('did not answer, and nothing was charged');
    await expectAccessible(page);
    stripe.isDown = false;

    const checkout = page.frameLocator('iframe');
    await page.getByRole('button', { name: 'Start my 7 free days' }).dblclick();
    await expect(checkout.getByText('7 days free, then €24.99 a year')).toBeVisible();
    expect(stripe.ledger.sessions.where()).toHaveLength(1);
    await press(page, 'Choose another plan');
    await choose(page, /Lifetime/);
    await press(page, 'Buy for life');
    await pay(checkout, CARDS.good);
    await reach(page, 'Welcome to Premium');
    await follow(page, 'Continue');
    await expect(page).toHaveURL('/tools');
    expect(await status()).toBe('lifetime');

    stripe.ledger.refund(stripe.ledger.charges.where()[0].id);
    await expect.poll(status).toBe('inactive');
    await page.goto('/payment-success?session_id=cs_of_someone_else');
    await reach(page, 'The payment could not be confirmed');
    await expect(page.getByRole('link', { name: 'Contact support' })).toHaveAttribute(
      'href',
      /^mailto:help@example\.com\?subject=Payment%20Issue/,
    );
    await follow(page, 'Try again');

    // When Stripe.js fails, Stripe's own page takes over.
    await page.evaluate(() => {
      window.Stripe.isBroken = true;
    });
    await press(page, 'Start my 7 free days');
    await page.waitForURL(`${stripe.ledger.origin}/checkout/*`);
    await page.evaluate(async (card) => {
      await fetch(location.href, { method: 'POST', body: new URLSearchParams({ card }), redirect: 'manual' });
    }, CARDS.good);
    await page.close();
    await expect.poll(status).toBe('trial');
    const nextDay = await context.newPage();
    await nextDay.goto('/paywall');
    await reach(nextDay, 'Your music stand is empty');
  });
});
