import { chooseFiles, dropFile, expectAppDrawn, uploadPath } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';
import { sitemapAddresses } from './static-host';

/** Opens a page and keeps the app from drawing it, until the function that this gives is called. */
async function openWithoutApp(page, address) {
  const { promise: released, resolve: release } = withResolvers();
  await page.route('**/remotes.json', (route) => released.then(() => route.continue()));
  await page.goto(address);
  return async () => {
    release();
    await expectAppDrawn(page);
  };
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test.describe('on a first visit with a phone', () => {
  test.use({ ...PHONE, hasConsented: false });

  for (const address of ['/', '/ear-training-app?lang=de', '/blog/hear-intervals']) {
    test(`the app takes ${address} over, and nothing moves`, async ({ page }) => {
      const layout = async () => {
        await page.evaluate(() => document.fonts.ready);
        const heading = await page.getByRole('heading', { level: 1 }).boundingBox();
        return { heading, text: await page.getByRole('main').innerText() };
      };
      const letAppIn = await openWithoutApp(page, address);
      const before = await layout();
      await letAppIn();
      expect(await layout()).toEqual(before);
    });
  }
});

test('a file that is chosen before the app has loaded is taken', async ({ page }) => {
  const letAppIn = await openWithoutApp(page, '/');
  await chooseFiles(page.getByRole('button', { name: 'Upload sheet music' }), uploadPath('plain.png'));
  await letAppIn();
  await expect(page.getByRole('dialog')).toContainText('plain.png');
});

test('so is one that is dropped', async ({ page }) => {
  const letAppIn = await openWithoutApp(page, '/');
  await dropFile(page, uploadPath('plain.png'));
  await letAppIn();
  await expect(page.getByRole('dialog')).toContainText('plain.png');
});

test('an early press counts, and what describes the page goes when it is left', async ({ page }) => {
  const letAppIn = await openWithoutApp(page, '/help');
  await page.getByRole('tab', { name: 'Vocal Training' }).click();
  await letAppIn();
  await expect(page).toHaveURL('/help?tab=vocal');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', /\/help$/);

  await page.getByRole('link', { name: 'Stavelight', exact: true }).click();
  await expect(page.locator('link[rel=canonical]')).toHaveCount(0);
  await expect(page).toHaveTitle('Stavelight Sheet Music Scanner');
});

test('a member never sees the landing page', async ({ page, member: _signedIn }) => {
  await page.route('**/assets/main.*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.wasShown ||= document.querySelector('h1')?.checkVisibility();
    }).observe(document, { childList: true, subtree: true });
  });
  const response = await page.goto('/');
  expect(await response.text()).toContain('Hear the page');
  expect(await page.evaluate(() => window.wasShown)).toBeFalsy();
  await expect(page.locator('h1')).toHaveCount(0);
});

test('the server sends every page of its sitemap whole, in the language asked for', async ({ request, app }) => {
  const addresses = sitemapAddresses(await (await request.get('/sitemap.xml')).text());
  expect(addresses).toEqual(expect.arrayContaining([`${app.origin}/`, `${app.origin}/privacy-policy?lang=de`]));
  for (const address of addresses) {
    const html = await (await request.get(address)).text();
    expect(html, address).toContain(`<link rel="canonical" href="${address}"/>`);
    expect(html, address).toMatch(/<main.*<h1/s);
  }
  const german = await request.get('/help', { headers: { 'accept-language': 'fr-CH, de-CH;q=0.9, en;q=0.8' } });
  expect(await german.text()).toContain('<html lang="de">');
  expect(german.headers().vary).toContain('accept-language');
  expect(await (await request.get('/robots.txt')).text()).toContain(`Sitemap: ${app.origin}/sitemap.xml`);
});
