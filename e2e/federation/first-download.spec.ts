import { gzipSync } from 'node:zlib';
import { expect, test } from '../fixtures/test';

const BUDGET_BYTES = 150_000;

test('the shell’s first download fits its budget, and the library needs no music code', async ({
  page,
  member: _signedIn,
}) => {
  const files = [];
  page.on('response', (response) => {
    if (!['document', 'script', 'stylesheet'].includes(response.request().resourceType())) return;
    files.push(response.body().then((body) => ({ url: response.url(), body })));
  });
  await page.goto('/scanner');
  await expect(page.getByRole('heading', { name: 'Your music stand is empty' })).toBeVisible();

  const loaded = await Promise.all(files);
  // The offline code is asked for only once the screen is up.
  const shell = loaded.filter(({ url }) => !/\/remotes\/|\/assets\/offline\./.test(url));
  const bytes = shell.reduce((sum, { body }) => sum + gzipSync(body).length, 0);
  console.log(`First download: ${bytes} bytes gzipped in ${shell.length} files.`);
  expect(shell.length).toBeGreaterThanOrEqual(3);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  // Names that survive minification in abcjs and soundfont-player.
  expect(loaded.filter(({ body }) => /abcjs-note|nameToUrl/.test(body)).map(({ url }) => url)).toEqual([]);
});
