import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { routes } from '@stavelight/shell/routes';
import { expect, test } from '../fixtures/test';

const FULL_BROWSER = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

test('the manifest’s icons have the sizes that it names, and its addresses are screens', async ({ request }) => {
  const { icons, shortcuts, start_url } = await (await request.get('/manifest.webmanifest')).json();
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(Object.keys(routes)).toEqual(expect.arrayContaining([start_url, ...shortcuts.map(({ url }) => url)]));
});

test('Chromium finds the app installable, and the app offers it', async ({ baseURL }) => {
  test.skip(!FULL_BROWSER, 'Needs a full Chromium: the headless shell finds no fault with any page.');
  // An ordinary context is a private window, from which nothing can be installed.
  const profile = await chromium.launchPersistentContext('', { executablePath: FULL_BROWSER });
  try {
    const page = await profile.newPage();
    await page.goto(`${baseURL}/offline`);
    await expect(page.getByRole('button', { name: 'Install' })).toBeVisible();
    const devTools = await profile.newCDPSession(page);
    expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  } finally {
    await profile.close();
  }
});
