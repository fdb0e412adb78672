import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, test } from '../fixtures/test';
import { clearHttpCache, NO_SERVER, storeApp, update, updateOffer } from './device';
import { deploy, running } from './releases';

test.use({ serviceWorkers: 'allow' });

const TYPES = { '.js': 'text/javascript', '.css': 'text/css' };

/** A CDN in front of a deploy target. */
async function serveFolder(folder: string) {
  const server = createServer((request, response) => {
    const headers = { 'access-control-allow-origin': '*', 'content-type': TYPES[extname(request.url)] ?? 'text/plain' };
    readFile(join(folder, request.url)).then(
      (content) => response.writeHead(200, headers).end(content),
      () => response.writeHead(404, headers).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

test('remotes deployed one by one, here and on another origin, are kept and stay with their tab', async ({
  page,
  context,
  app,
  expectedErrors,
}, { outputDir: target }) => {
  // The worker is installed before the other origin is in the server's settings.
  await storeApp(page);
  expectedErrors.push(NO_SERVER);
  const cdn = await serveFolder(target);
  await Promise.all([deploy('tools', 'a', target), deploy('marketing', 'a', target)]);
  await update(page, async () => {
    await app.restart({ REMOTES_FROM: `tools=${cdn.origin}/,marketing=${target}` });
    app.standInOrigins.push(cdn.origin);
  });
  await Promise.all([page.waitForEvent('load'), updateOffer(page).getByRole('button', { name: 'Reload' }).click()]);

  await update(page, async () => {
    await deploy('tools', 'b', target);
    // The server reads the lists at most every two seconds.
    await app.skipSeconds(3);
  });
  const second = await context.newPage();

  await clearHttpCache(page);
  cdn.stop();
  await app.stop();
  await page.getByRole('link', { name: 'Open the tools' }).click();
  await page.getByRole('link', { name: /^Metronome/ }).click();
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(await running(page)).toEqual(['tools a']);
  await second.goto('/terms-of-service');
  await expect.poll(() => running(second)).toEqual(['marketing a']);
  await second.goto('/tools-metronome');
  await expect(second.getByRole('button', { name: 'Start' })).toBeVisible();
  expect(await running(second)).toEqual(['tools b']);
});
