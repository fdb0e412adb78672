import type { Page } from '@playwright/test';
import { expect } from '../fixtures/test';
import { clearHttpCache, NO_SERVER, storeApp, storedSets, update, updateOffer } from './device';
import { test } from './gateway';
import { running, upgrade } from './releases';

async function expectHub(page: Page): Promise<void> {
  await expect(page.getByRole('link', { name: /^Metronome/ })).toBeVisible();
}

async function goToTraining(page: Page): Promise<void> {
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^Ear/ }).click();
  await expect.poll(async () => (await running(page)).join()).toContain('training');
}

test('a tab keeps its release through an upgrade, and a release that is not whole is never stored', async ({
  page,
  context,
  gateway,
  signedIn: _signedIn,
  expectedErrors,
}) => {
  upgrade(gateway, 'a');
  await storeApp(page);
  await page.goto('/tools');
  await expectHub(page);

  await update(page, () => upgrade(gateway, 'b'));
  await clearHttpCache(page);
  const second = await context.newPage();
  await second.goto('/tools');
  await expect.poll(() => running(second)).toEqual(['shell b', 'tools b']);
  await expect(updateOffer(second)).toBeHidden();

  await goToTraining(page);
  expect(await running(page)).toEqual(['shell a', 'tools a', 'training a']);
  expect(await storedSets(page)).toHaveLength(2);
  await page.close();

  await test.step('one file of the next release is missing, and then the server is gone', async () => {
    upgrade(gateway, 'c');
    gateway.files.set(
      [...gateway.files.keys()].find((path) => path.includes('training/assets')),
      404,
    );
    await expect(async () => {
      await second.evaluate(() => dispatchEvent(new Event('online')));
      await expect(updateOffer(second)).toBeVisible({ timeout: 500 });
    }).toPass();
    expectedErrors.push(NO_SERVER);
    gateway.stop();
    await second.reload();
    await expectHub(second);
    expect(await running(second)).toEqual(['shell b', 'tools b']);
  });

  await test.step('the download is finished later, and old releases are removed', async () => {
    upgrade(gateway, 'c');
    await gateway.start();
    await expect(async () => {
      await second.reload();
      await expectHub(second);
      expect(await running(second)).toEqual(['shell c', 'tools c']);
    }).toPass();
    await expect.poll(() => storedSets(second)).toHaveLength(1);
  });
});

test('a prerendered page is shown as it comes, and is never taken for the app', async ({
  page,
  gateway,
  expectedErrors,
}) => {
  await storeApp(page);
  gateway.files.set('/terms-of-service', '<!doctype html><link rel="icon" href="/icon.svg"><h1>Prerendered</h1>');
  await page.goto('/terms-of-service');
  await expect(page.getByRole('heading', { name: 'Prerendered' })).toBeVisible();

  expectedErrors.push(NO_SERVER);
  gateway.stop();
  await page.goto('/tools');
  await expectHub(page);
  await page.goto('/terms-of-service');
  await expect(page.getByRole('link', { name: 'Stavelight' }).first()).toBeVisible();
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a tab reloads rather than run a remote of the next release', async ({ page, gateway, signedIn: _signedIn }) => {
    upgrade(gateway, 'a');
    await page.goto('/tools');
    await expectHub(page);
    upgrade(gateway, 'b');
    await Promise.all([
      page.waitForEvent('load'),
      page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: /^Ear/ }).click(),
    ]);
    await expect.poll(() => running(page)).toEqual(['shell b', 'training b']);
  });
});
