import { expectAccessible } from '../fixtures/pages';
import { expect, test } from '../fixtures/test';

const library = (page) => page.getByRole('heading', { name: 'Your library' });

async function askForCode(page, email) {
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Sign-in code')).toBeFocused();
}

test('a guest is sent to sign in, corrects each mistake, and arrives where they were going', async ({
  page,
  email,
  mailbox,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*accounts\/(signin|verify)/);
  await page.goto('/overview?from=mail');
  const send = page.getByRole('button', { name: 'Send me a code' });
  const alert = page.getByRole('alert');

  await send.click();
  await expect(alert).toHaveText('Enter your e-mail address.');
  await page.getByLabel('E-mail address').fill('alto@');
  await expect(alert).toHaveText('That is not a valid e-mail address.');
  await expectAccessible(page);
  await page.getByLabel('E-mail address').fill(` ${email.toUpperCase()} `);
  await expect(alert).toBeHidden();
  await send.click();
  await expect(alert).toContainText('No account has this address');

  await page.getByRole('button', { name: 'Create an account' }).click();
  await send.click();
  const code = page.getByLabel('Sign-in code');
  await expect(code).toBeFocused();
  await page.keyboard.type('oooo');
  await page.keyboard.press('Backspace');
  await expect(code).toHaveValue('OOO');
  await page.keyboard.type('ooo');
  await expect(alert).toContainText('4 tries left');
  await expect(code).toHaveValue('');
  await expectAccessible(page);

  // As on a phone that drops the page while the mail app is open.
  await page.reload();
  await expect(code).toBeFocused();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Code: ${await mailbox.takeCode(email)}\n`);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(library(page)).toBeVisible();
  await expect(page).toHaveURL('/overview?from=mail');
});

test('five wrong codes end the attempt, and a new code gets in', async ({
  page,
  app,
  email,
  mailbox,
  expectedErrors,
}) => {
  expectedErrors.push(/(400|429).*accounts\/verify/);
  await page.clock.install();
  await page.goto('/signup');
  await askForCode(page, email);
  await mailbox.takeCode(email);
  for (const left of ['4 tries', '3 tries', '2 tries', 'one try', 'Too many failed attempts']) {
    await page.getByLabel('Sign-in code').fill('OOOOOO');
    await expect(page.getByRole('alert')).toContainText(left);
  }
  await expect(page.getByLabel('Sign-in code')).toBeHidden();

  await app.skipSeconds(30);
  await page.clock.fastForward(30_000);
  await page.getByRole('button', { name: 'Send a new code' }).click();
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
  await expect(library(page)).toBeVisible();
});

test('asking twice leads to the code already sent, and a spent code is called expired', async ({
  page,
  email,
  mailbox,
  expectedErrors,
}) => {
  expectedErrors.push(/429.*accounts\/signup/, /400.*accounts\/verify/);
  await page.goto('/signup');
  await askForCode(page, email);
  await page.getByRole('button', { name: 'Change address' }).click();
  await askForCode(page, email);

  const code = await mailbox.takeCode(email);
  await page.request.post('/api/v1/accounts/verify-magic-code/', { data: { email, magic_token: code } });
  await page.keyboard.type(code);
  await expect(page.getByRole('alert')).toContainText('This code has expired');
});

test('the dialog fills itself from the address, names a bad promo code, and signs in every tab', async ({
  page,
  context,
  email,
  mailbox,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*accounts\/signup/);
  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await page.goto(`/?email=${email}&promo_code=NOSUCH`);
  await page.getByRole('button', { name: 'Create an account' }).click();
  await expect(page.getByLabel('E-mail address')).toHaveValue(email);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('This promo code is not known.');
  await expectAccessible(page);

  await page.getByLabel('Promo code').fill('');
  await page.keyboard.press('Enter');
  await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
  await expect(library(page)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(library(otherTab)).toBeVisible();

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('dialog', { name: 'Sign out?' }).getByRole('button', { name: 'Sign out' }).click();
  for (const tab of [page, otherTab])
    await expect(tab.getByRole('button', { name: 'Try our sample page' })).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('stavelight.session'))).toBeNull();

  await page.goto('/signup');
  await page.getByLabel('E-mail address').fill(email);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('already has an account');
});

test('without a mail server, the screen points to the terminal, and the code there works', async ({
  page,
  app,
  email,
}) => {
  await app.restart({ SMTP_URL: '' });
  await page.goto('/signup');
  await askForCode(page, email);
  await expect(page.getByText('Your code is in the terminal')).toBeVisible();

  const printed = () => new RegExp(`${email}: (\\w{6})`).exec(app.terminal)?.[1];
  await expect.poll(printed).toBeDefined();
  await page.keyboard.type(printed().toLowerCase());
  await expect(library(page)).toBeVisible();
});
