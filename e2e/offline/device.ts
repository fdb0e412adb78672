import type { Locator, Page } from '@playwright/test';
import { expect } from '../fixtures/test';

/** What a browser prints for a request that does not get through. */
export const NO_SERVER = /ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|ERR_INTERNET_DISCONNECTED|status of 502/;

/** Opens the page that tells, and waits until the app is stored and this tab is held to it. */
export async function storeApp(page: Page): Promise<void> {
  await page.goto('/offline');
  await expect(page.getByText('This device is ready')).toBeVisible({ timeout: 60_000 });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith('/service-worker.js'));
}

export function updateOffer(page: Page): Locator {
  return page.getByRole('region', { name: 'Update' });
}

/** Makes a change on the server, and waits until the new release is stored and this tab offers it. */
export async function update(page: Page, change: () => unknown): Promise<void> {
  const ledger = () => page.evaluate(async () => (await caches.match('/ledger-1'))?.json());
  const { current: before } = await ledger();
  await change();
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('online')));
    expect(await ledger()).toMatchObject({ current: expect.not.stringMatching(before), isOutdated: false });
    await expect(updateOffer(page)).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [250] });
}

/** So that only the service worker can help. */
export async function clearHttpCache(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

export function storedSets(page: Page): Promise<string[]> {
  return page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith('stavelight-app-')));
}

/** As text: all that the origin keeps, but the app's own files. */
export async function storedData(page: Page): Promise<string> {
  const cached = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
  return JSON.stringify([cached, await page.context().storageState({ indexedDB: true })]);
}
