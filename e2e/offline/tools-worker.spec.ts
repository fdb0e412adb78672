import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../fixtures/test';
import { clearHttpCache, NO_SERVER } from './device';
import { test } from './gateway';

test('a browser with the tools’ worker of version 0.1 moves to the app’s', async ({
  page,
  gateway,
  expectedErrors,
}) => {
  gateway.files.set('/tools', '<!doctype html><link rel="icon" href="/icon.svg"><h1>Version 0.1</h1>');
  gateway.files.set('/tools-worker.js', readFileSync(join(import.meta.dirname, 'tools-worker-0.1.0.js'), 'utf8'));
  await page.goto('/tools');
  await page.evaluate(async () => {
    await (await caches.open('tools')).add('/tools');
    await navigator.serviceWorker.register('/tools-worker.js', { scope: '/tools' });
    await navigator.serviceWorker.ready;
  });

  gateway.files.clear();
  expectedErrors.push(NO_SERVER, /404/);
  await page.goto('/tools-metronome');
  const scopes = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));
  await expect.poll(scopes, { timeout: 60_000 }).toEqual([`${gateway.origin}/`]);
  await expect.poll(() => page.evaluate(() => caches.has('tools'))).toBe(false);

  await clearHttpCache(page);
  gateway.stop();
  await page.getByRole('button', { name: 'Start' }).waitFor();
  await page.goto('/tools');
  await expect(page.getByRole('link', { name: /^Tuner/ })).toBeVisible();
});
