import { expectAccessible } from '../fixtures/pages';
import { expect, PHONE, test } from '../fixtures/test';

test.use(PHONE);

test('after one visit to the hub, every tool opens without a network, even with no service worker', async ({
  page,
  context,
  expectedErrors,
}) => {
  const tool_links = [{ name: 'Vocal remover', url: 'https://a.example/' }];
  await page.route('**/api/v1/config/', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), tool_links } }),
  );
  await page.goto('/tools');
  await expect(page.locator('main a[target=_blank]')).toHaveText(['Vocal removera.example']);
  await expectAccessible(page);
  expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
  // Neither the server nor the browser's own cache may help: a route switches that cache off.
  await context.route('**', (route) => route.abort('internetdisconnected'));
  await context.setOffline(true);

  for (const name of ['Tuner', 'Metronome', 'Audio looper', 'Chords', 'Scales', 'Intervals']) {
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole('heading', { name, level: 1, includeHidden: true })).toBeAttached();
    await page.goBack();
  }
});
