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
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Try our sample page' })).toBeVisible();
  expect(fetched.filter((url) => url.includes('/remotes/'))).toEqual([]);
  await page.unrouteAll({ behavior: 'wait' });
});
