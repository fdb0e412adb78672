import { expect, test } from '../fixtures/test';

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
  // Not a prerendered page, whose pictures are the server's own.
  await page.goto('/blog-detail?slug=hear-intervals');
  await expect(page.getByRole('article')).toBeVisible();
  expect(fetched.filter((url) => url.includes('/remotes/'))).toEqual([]);
  await page.unrouteAll({ behavior: 'wait' });
});
