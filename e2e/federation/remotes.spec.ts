import { expectAccessible } from '../fixtures/pages';
import { expect, test } from '../fixtures/test';

const unavailable = (page) => page.getByRole('heading', { name: 'This part did not load' });
const sample = (page) => page.getByRole('button', { name: 'Try our sample page' });

test('with the scanner down, the rest works, and a retry brings it back', async ({
  page,
  email,
  mailbox,
  expectedErrors,
}) => {
  expectedErrors.push(/remotes\/scanner/);
  await page.route('**/remotes/scanner/**', (route) => route.fulfill({ status: 502 }));
  await page.goto('/');
  await sample(page).click();
  await expect(unavailable(page)).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Create an account' }).click();
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
  await expect(unavailable(page)).toBeVisible();
  await expectAccessible(page);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: 'Your library' })).toBeVisible();
});

test('a remote that needs a newer runtime is refused, between working bars', async ({ page, expectedErrors }) => {
  expectedErrors.push(/@stavelight\/shared\/runtime/);
  await page.route('**/remotes/marketing/**/remote-entry*.js', async (route) => {
    const built = await (await route.fetch()).text();
    const body = built.replace(/(shareKey:"@stavelight\/shared\/runtime"[^}]*requiredVersion:")[^"]*/g, '$1^1.999.0');
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.goto('/');
  await expect(unavailable(page)).toBeVisible();
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('dialog', { name: 'Welcome back' })).toBeVisible();
});

test('remotes.json decides where a remote comes from, and only the one in view is fetched', async ({ page }) => {
  await page.route('**/remotes.json', async (route) => {
    const remotes = await (await route.fetch()).json();
    await route.fulfill({ json: { ...remotes, marketing: '/next-release/mf-manifest.json' } });
  });
  await page.route('**/next-release/**', async (route) => {
    const url = route.request().url().replace('/next-release/', '/remotes/marketing/');
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/');
  await expect(sample(page)).toBeVisible();
  expect(fetched.filter((url) => url.includes('/remotes/'))).toEqual([]);
  await page.unrouteAll({ behavior: 'wait' });
});

test('the shell and the remotes share one session, without a reload', async ({ page, email, mailbox }) => {
  await page.goto('/sheet-music-scanner-app');
  await sample(page).click();
  await expect(page.getByLabel('E-mail address')).toBeVisible();
  await page.keyboard.press('Escape');
  let loads = 0;
  page.on('load', () => loads++);

  await page.getByRole('button', { name: 'Create an account' }).click();
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));

  // Marketing and the scanner were both loaded for a guest, and both now know the member.
  await expect(page.getByRole('link', { name: 'Go to your library' })).toBeVisible();
  await sample(page).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('dialog', { name: 'Check your pages' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Go to your library' }).click();
  await page.getByRole('button', { name: 'Account' }).click();
  await expect(page.getByText(email)).toBeVisible();
  expect(loads).toBe(0);
});
