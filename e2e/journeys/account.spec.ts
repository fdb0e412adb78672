import { readFileSync } from 'node:fs';
import { expectAccessible, finishScan } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

/** Counts the samples that are told to start. */
function countNotes() {
  window.notesStarted = 0;
  // oxlint-disable-next-line typescript/unbound-method -- it is applied to its node below
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.notesStarted++;
    return start.apply(this, args);
  };
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, hasConsented: false });

  test('a guest takes the survey by ear, signs up, and finds its answers in the profile', async ({
    page,
    email,
    mailbox,
  }) => {
    const proceed = () => button(page, 'Continue').click();
    const verdict = page.getByRole('main').getByRole('status');
    await page.addInitScript(countNotes);
    await page.goto('/onboarding');
    await expect(button(page, 'Get started')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Got it').click();
    await button(page, 'Get started').click();

    await proceed();
    await expect(page.getByRole('alert')).toHaveText('Choose at least one answer to go on.');
    await button(page, 'Back').click();
    await expect(button(page, 'Get started')).toBeVisible();
    await page.goto('/onboarding?motivation=1');
    await button(page, 'I want to sing in tune').click();
    await expect(button(page, 'Got it')).toBeHidden();
    await expect(page.getByRole('checkbox', { name: 'Sing in tune' })).toBeChecked();
    await page.getByRole('checkbox', { name: 'Improve my ear' }).check();
    await expectAccessible(page);
    await proceed();
    for (const name of [/^Cello/, /^Baritone/, /^I study or teach/]) {
      await page.getByRole('radio', { name }).check();
      await proceed();
    }
    await expect(heading(page, 'try your ear')).toBeFocused();
    await proceed();

    await expect.poll(() => page.evaluate(() => window.notesStarted)).toBeGreaterThanOrEqual(2);
    await button(page, 'Up').click();
    await expect(verdict).toHaveText('Not quite. The answer is: Down.');
    await expectAccessible(page);
    // Neither a second try nor a reload changes an answer.
    await page.reload();
    await page.getByRole('button', { name: 'Down' }).click({ force: true });
    await expect(verdict).toContainText('Not quite');
    await proceed();
    for (const name of [/^Minor/, /^Perfect fifth/]) {
      await page.getByRole('button', { name }).click();
      await proceed();
    }
    await page.getByRole('toolbar').getByRole('button', { name: 'F4' }).click();
    await expect(verdict).toHaveText('That’s right.');
    await expectAccessible(page);
    await proceed();
    await expect(page.getByText('3 of 4 right')).toBeVisible();
    await proceed();

    // No provider is set up, so none is offered.
    await page.getByRole('link', { name: 'Continue with e-mail' }).click();
    await page.getByLabel('E-mail address').fill(email);
    await expect(page.getByRole('button', { name: /Google|Apple/ })).toBeHidden();
    await page.keyboard.press('Enter');
    await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));
    await expect(heading(page, 'Your library')).toBeVisible();
    const profile = await page.evaluate(() => JSON.parse(localStorage.getItem('stavelight.session')).data.user);
    expect(profile).toMatchObject({ default_instrument: 'cello', vocal_range: 'baritone', starting_level: 'hard' });
  });
});

test('a member is invited to the survey after a score, changes settings, downloads everything and leaves', async ({
  page,
  app,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(/503.*accounts\//);
  const invitation = page.getByRole('region', { name: 'Survey' });
  await finishScan(member, 'Evening song', 'plain.pdf');
  await page.goto('/');
  await expect(invitation).toBeVisible();
  await expectAccessible(page);
  await button(invitation, 'Not now').click();
  await expect(invitation).toBeHidden();

  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Profile and settings' }).click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(member.email);
  await expectAccessible(page);
  await page.getByLabel('Default instrument').selectOption('violin');
  await page.getByLabel('Vocal range').selectOption('soprano');
  await page.getByLabel('Nickname').fill('Alto 2');
  await page.keyboard.press('Enter');
  await button(page, 'Raise the reference pitch').click();
  await expect
    .poll(() => member.api.getStatus())
    .toMatchObject({ default_instrument: 'violin', vocal_range: 'soprano', nickname: 'Alto 2' });
  await page.reload();
  await expect(page.getByText('A = 441 Hz')).toBeVisible();

  // A switch ignores presses while it is being saved, and goes back when that fails.
  const toggle = page.getByRole('switch', { name: 'E-mail me when a score is ready' });
  const held = [];
  await page.route('**/accounts/{profile,delete}/**', (route) => held.push(route));
  await toggle.click();
  await toggle.click();
  await expect(toggle).toBeChecked();
  await expect.poll(() => held.length).toBe(1);
  await held.pop().fulfill({ status: 503 });
  await expect(toggle).not.toBeChecked();
  await expect(page.getByRole('alert')).toContainText('The change was not saved');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download all my data').click()]);
  expect(download.suggestedFilename()).toMatch(/^stavelight-.*\.zip$/);
  expect(readFileSync(await download.path(), 'latin1')).toContain('Evening song/score.musicxml');

  await app.admin('grant-premium', member.email);
  await page.reload();
  await button(page, 'Delete account').click();
  const dialog = page.getByRole('dialog', { name: 'Delete your account?' });
  await page.mouse.click(5, 5);
  await expect(dialog).toContainText('You have Premium');
  await button(dialog, 'Delete for good').click();
  await expect.poll(() => held.length).toBe(1);
  await held.pop().fulfill({ status: 503 });
  await expect(dialog).toContainText('Your account was not deleted');
  await expectAccessible(page);

  await page.unrouteAll();
  await button(dialog, 'Delete for good').click();
  await expect(button(page, 'Get started')).toBeVisible();
  await expect(page.getByText('Your account has been deleted')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('stavelight.session'))).toBeNull();
});
