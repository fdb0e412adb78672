import { CLIENT_IDS, startOidcStandIn } from '@stavelight/stand-ins/oidc';
import { simulateNative } from '../fixtures/native';
import { expectAccessible } from '../fixtures/pages';
import { takeSurvey } from '../fixtures/survey';
import { test as base, expect, PHONE } from '../fixtures/test';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  oidc: async ({}, provide) => {
    const oidc = await startOidcStandIn();
    await provide(oidc);
    await oidc.close();
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

test.use({ hasConsented: false });

test('on the web: consent, Google and Apple with each refusal, and deletion', async ({
  page,
  app,
  email,
  oidc,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*accounts\//);
  await app.restart({ ...oidc.settings, SUPPORT_EMAIL: 'help@example.org', ANALYTICS_URL: `${app.origin}/count` });
  const counted = [];
  await page.route('**/count', (route) => {
    counted.push(route.request().postDataJSON());
    return route.fulfill({ status: 202 });
  });
  async function continueWith(provider, address) {
    await button(page, `Continue with ${provider}`).click();
    await page.getByLabel('Account', { exact: true }).fill(address ?? '');
    await button(page, address ? 'Continue' : 'Cancel').click();
  }

  await page.goto('/social-auth?context=login&next=%2Fmy-account');
  await expect(button(page, 'Continue with Apple')).toBeVisible();
  await expectAccessible(page);
  expect(counted).toEqual([]);
  await button(page, 'Allow').click();

  await continueWith('Google');
  await expect(page).toHaveURL('/social-auth?context=login&next=%2Fmy-account');
  await expect(page.getByRole('alert')).toBeHidden();

  // The promo code goes along as it stands in its field, and survives a change of mind.
  await page.goto('/signup?promo_code=TYPO');
  await page.getByLabel('Promo code').fill('CHOIR');
  await continueWith('Google');
  await expect(page).toHaveURL('/social-auth?context=signup&promo_code=CHOIR');

  // A link that carries someone's valid token signs nobody in.
  await page.goto(`/google-callback#state=theirs&id_token=${await oidc.issuer.idToken('google', { email })}`);
  await expect(page.getByRole('alert')).toContainText('Signing in with Google failed');

  await page.goto('/social-auth?context=login&next=%2Fmy-account');
  await continueWith('Apple', email);
  await expect(page.getByText('You have not signed up yet')).toBeVisible();
  await button(page, 'Skip').click();
  await continueWith('Apple', email);
  await expect(page).toHaveURL('/my-account');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(`Signs in withApple`);
  await expect(page.getByRole('link', { name: 'Contact support' })).toHaveAttribute('href', /^mailto:help@example.org/);
  await expect.poll(() => counted.map(({ name }) => name)).toContain('signup');
  expect(JSON.stringify(counted)).not.toMatch(/@|id_token|next=/);

  await page.evaluate(() => localStorage.removeItem('stavelight.session'));
  await page.goto(`/tools?email=${email}`);
  await button(page, 'Sign in').click();
  await button(page, 'Send me a code').click();
  await expect(page.getByRole('dialog')).toContainText('an account that signs in with Apple');
  await expectAccessible(page);
  await continueWith('Google', email);
  await expect(page.getByText('Use your original sign-in method')).toBeVisible();
  await continueWith('Apple', email);
  await expect(page).toHaveURL(/\/tools\?/);

  await page.goto('/my-account');
  await button(page, 'Delete account').click();
  await button(page, 'Delete for good').click();
  await expect(page).toHaveURL('/onboarding');
  expect(oidc.revoked).toHaveLength(1);
});

test.describe('in the Android app', () => {
  test.use(PHONE);

  test('survey, rating, Google, tutorial, the device rows and the back button', async ({
    page,
    context,
    app,
    email,
    oidc,
  }) => {
    await app.restart(oidc.settings);
    const native = await simulateNative(context, 'android');
    native.plugins.SocialLogin = {
      login: async ({ options: { nonce } }) => ({
        result: { idToken: await oidc.issuer.idToken('google', { email, nonce, aud: CLIENT_IDS.google.web }) },
      }),
    };
    await page.clock.install();

    await page.goto('/');
    await button(page, 'Get started').click();
    await expect(button(page, 'Got it')).toBeHidden();
    await expect(button(page, 'Background music')).toHaveAttribute('aria-pressed', 'true');
    await takeSurvey(page, async () => {
      await expect(heading(page, 'Do you like it so far?')).toBeVisible();
      await page.clock.fastForward(1000);
      await expect.poll(() => native.calls('InAppReview')).toEqual(['InAppReview.requestReview']);
    });

    await expect(button(page, 'Continue with Google')).toBeVisible();
    await expect(button(page, 'Continue with Apple')).toBeHidden();
    await button(page, 'Continue with Google').click();
    await expect(heading(page, 'Photograph a page')).toBeVisible();
    await expectAccessible(page);
    for (const name of ['Next', 'Next', 'Next', 'Start making music']) await button(page, name).click();
    await expect(heading(page, 'Your library')).toBeVisible();
    await page.reload();

    await button(page, 'Account').click();
    await native.emit('App', 'backButton', { canGoBack: false });
    await expect(page.getByRole('menu')).toBeHidden();
    await button(page, 'Account').click();
    await page.getByRole('menuitem', { name: 'Profile and settings' }).click();
    await expect(page.getByLabel('Default instrument')).toHaveValue('choir');
    await expect(page.getByRole('switch')).toHaveAccessibleName(/^Notifications/);
    await button(page, 'Open settings').click();
    await native.emit('App', 'backButton', { canGoBack: true });
    await expect(heading(page, 'Your library')).toBeVisible();
    await native.emit('App', 'backButton', { canGoBack: false });
    await expect.poll(() => native.calls('NativeSettings', 'App')).toEqual(['NativeSettings.open', 'App.exitApp']);
  });
});
