import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.use({ ...PHONE, hasConsented: false });

// The server's own answer, changed on its way: a restart with other settings would take longer than the whole test.
const SELLING = {
  is_billing_enabled: true,
  stripe: { publishable_key: null },
  support_email: 'help@example.org',
  site: {
    operator_name: 'Example <Choir> & Co',
    operator_address: null,
    footer_links: [{ name: 'Feedback board', url: 'https://example.org/ideas' }],
    testimonials: [{ name: 'A test', quote: 'Words that the operator supplied.' }],
  },
};

test('a visitor reads the public pages, which say only what holds for this server', async ({ page }) => {
  const main = page.getByRole('main');
  const link = (name) => page.getByRole('link', { name, exact: true });
  const title = page.getByRole('heading', { level: 1 });

  await page.goto('/');
  await page.getByText('On this page', { exact: true }).tap();
  await link('Pricing').tap();
  await expect(page.getByRole('heading', { name: 'Everything is free here' })).toBeInViewport();
  await expect(main).not.toContainText(/Premium|What musicians say|Find us/);
  await page.getByText('Do I need a scanner?').tap();
  await expect(page.getByText('up to 20 pages of a PDF')).toBeVisible();

  await link('Privacy').tap();
  await expect(main).toContainText('has not given a name');
  await expect(main).not.toContainText(/Stripe|{{/);

  await link('Blog').tap();
  await expect(main.getByRole('article')).toHaveCount(3);
  await link('Learn your choir part between rehearsals').tap();
  await link('correct any wrong note').tap();
  await expect(title).toHaveText('Check and correct a scan');
  await expect(page).toHaveTitle('Check and correct a scan · Stavelight');

  await page.route('**/api/v1/config/', async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), ...SELLING } });
  });
  await page.goto('/terms-of-service');
  await expect(main).toContainText('run by Example <Choir> & Co');
  await expect(main).toContainText('€4.99 a month, €24.99 a year');
  await expect(main).not.toContainText(/Nothing is on sale|{{/);
  await link('Privacy policy').tap();
  await expect(main).toContainText('Stripe takes card payments');

  await link('Stavelight').tap();
  await expect(page.locator('#pricing')).toContainText(/3 scans.*€2\.08 a month.*saves 58%.*30 scans every month/);
  await expect(page.locator('#testimonials')).toContainText('Words that the operator supplied.');
  await expect(link('Feedback board')).toHaveAttribute('href', 'https://example.org/ideas');

  await page.getByRole('button', { name: 'Help' }).tap();
  await expect(page.getByRole('heading', { name: 'Out of focus' })).toBeVisible();
  await page.getByRole('tab', { name: 'Vocal training' }).tap();
  await expect(page).toHaveURL('/help?tab=vocal');
  await expect(page.getByText('Is my voice recorded?')).toBeVisible();
  await expect(link('Send feedback')).toHaveAttribute('href', /^mailto:help@example\.org\?subject=.*Vocal%20training/);
  await expectAccessible(page);
});
