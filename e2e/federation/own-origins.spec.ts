import { join } from 'node:path';
import { dropFile, expectAccessible } from '../fixtures/pages';
import { test as base, expect } from '../fixtures/test';
import { openTune, playButton } from '../playback/viewer-page';
import { openRemoteHosts } from './remote-hosts';

const test = base.extend({
  remotes: async ({ app, baseURL: _startedFirst }, provide) => {
    const remotes = await openRemoteHosts();
    await app.restart({ REMOTES_FROM: remotes.setting });
    app.standInOrigins.push(...Object.values(remotes.hosts).map(({ origin }) => origin));
    await provide(remotes);
    remotes.close();
  },
});

const unavailable = (page) => page.getByRole('heading', { name: 'This part did not load' });
const sample = (page) => page.getByRole('button', { name: 'Try our sample page' });
const tab = (page, name) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
const library = (page) => page.getByRole('heading', { name: 'Your library' });

test('five remotes on five origins share one session, and a deploy leaves an open tab alone', async ({
  page,
  context,
  app,
  remotes,
  email,
  mailbox,
}) => {
  const origins = new Set();
  let loads = 0;
  page.on('request', (request) => request.resourceType() === 'script' && origins.add(new URL(request.url()).origin));
  page.on('load', () => loads++);

  await test.step('a sign-in in one remote reaches those that were loaded for a guest', async () => {
    await page.goto('/sheet-music-scanner-app');
    await sample(page).click();
    await expect(page.getByLabel('E-mail address')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Create an account' }).click();
    await page.getByLabel('E-mail address').fill(email);
    await page.keyboard.press('Enter');
    await page.getByLabel('Sign-in code').fill(await mailbox.takeCode(email));

    await page.getByRole('link', { name: 'Go to your library' }).click();
    await expect(library(page)).toBeVisible();
    // Drawing a PDF takes WebAssembly from the scanner's origin.
    await dropFile(page, join(import.meta.dirname, '../fixtures/choir/evening-hymn.pdf'));
    await expect(page.getByRole('dialog').getByRole('listitem').last()).toContainText('4 pages');
    await page.keyboard.press('Escape');
    await tab(page, 'Vocal').click();
    await expect(page.getByRole('heading', { name: 'Vocal training', level: 1 })).toBeVisible();
    await tab(page, 'Tools').click();
    await expect(page.getByText('Free, with no account needed')).toBeVisible();
    expect(origins).toEqual(new Set([app.origin, ...app.standInOrigins]));
  });

  const later = await context.newPage();
  await test.step('a new version is live for the next tab, on the same shell', async () => {
    expect(await remotes.deployChanged('tools', 'Free, with no account needed', 'Second edition')).toContain(
      'now live',
    );
    await app.skipSeconds(3);
    await later.goto('/tools');
    await expect(later.getByText('Second edition')).toBeVisible();
  });

  await test.step('the open tab goes on loading its own version', async () => {
    await page.getByRole('link', { name: /^Metronome/ }).click();
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByText(/4\/4 · Bar \d/)).toBeVisible();
    await page.goBack();
    await expect(page.getByText('Free, with no account needed')).toBeVisible();
    expect(loads).toBe(1);
  });

  await test.step('a rollback brings the first version back', async () => {
    await remotes.rollBack('tools');
    await app.skipSeconds(3);
    await later.reload();
    await expect(later.getByText('Free, with no account needed')).toBeVisible();
  });
});

test('a remote that is down, slow or incompatible fails alone', async ({
  page,
  app,
  remotes,
  member,
  expectedErrors,
}) => {
  const { scanner, training, account } = remotes.hosts;
  expectedErrors.push(...[scanner, account].map(({ origin }) => new RegExp(origin)), /@stavelight\/shared\/runtime/);
  await page.clock.install();

  await test.step('down, and back after a retry', async () => {
    scanner.goDown();
    await app.skipSeconds(3);
    await page.goto('/');
    await expect(unavailable(page)).toBeVisible();
    await expectAccessible(page);
    await tab(page, 'Tools').click();
    await expect(page.getByRole('link', { name: /^Metronome/ })).toBeVisible();
    await tab(page, 'Library').click();
    scanner.recover();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(library(page)).toBeVisible();
  });

  await test.step('slow, and shown when it arrives after all', async () => {
    training.stall();
    await app.skipSeconds(3);
    await page.reload();
    await expect(library(page)).toBeVisible();
    await tab(page, 'Vocal').click();
    await expect(library(page)).toBeHidden();
    await page.clock.fastForward(15_000);
    await expect(unavailable(page)).toBeVisible();
    training.recover();
    await expect(page.getByRole('heading', { name: 'Vocal training', level: 1 })).toBeVisible();
  });

  await test.step('no remote needs the host of another that was loaded before it', async () => {
    await openTune(page, member, 'A scale', 'X:1\nM:4/4\nL:1/4\nK:C\nCDEF|GABc|]');
    await page.goto('/my-account');
    await expect(page.getByText(member.email)).toBeVisible();
    account.goDown();
    await page.getByRole('link', { name: 'Stavelight' }).first().click();
    await page.getByRole('link', { name: 'A scale' }).click();
    await expect(playButton(page)).toBeEnabled();
    account.recover();
  });

  await test.step('built for a newer runtime', async () => {
    await remotes.deployChanged(
      'tools',
      /(shareKey:"@stavelight\/shared\/runtime"[^}]*requiredVersion:")[^"]*/g,
      '$1^1.999.0',
    );
    await app.skipSeconds(3);
    await page.goto('/tools');
    await expect(unavailable(page)).toBeVisible();
    await tab(page, 'Library').click();
    await expect(library(page)).toBeVisible();
  });
});
