import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HAS_TEST_BUCKET } from './testing/test-bucket';
import { sharedTestServer } from './testing/test-server';

const server = sharedTestServer(
  { METRICS_PORT: '0', SCAN_CONCURRENCY: '1', PUBLIC_URL: 'https://scores.example.org' },
  { isAlone: true },
);

async function scrape() {
  const text = await (await fetch(`${server.metricsOrigin}/metrics`)).text();
  const samples = [...text.matchAll(/^(\w+(?:\{.*\})?) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, value]) => [series.replace('stavelight_', ''), Number(value)]));
}

test('the public port has the probes and no metrics', async () => {
  for (const origin of [server.origin, server.metricsOrigin]) {
    for (const path of ['/livez', '/healthz', '/readyz']) expect((await fetch(origin + path)).status).toBe(200);
  }
  expect(await (await fetch(`${server.origin}/metrics`)).text()).not.toContain('stavelight_');
});

test('the metrics follow scans through the queue', async () => {
  const [first, second] = [await server.signUp(), await server.signUp()];
  const held = server.scanner.hold('First');
  const { id } = (await server.upload(first, { title: 'First' })).body;
  await expect.poll(() => held.signal).toBeDefined();
  await server.upload(second, { files: [new File(['no music'], 'page.png')] });
  const { closed } = server.watch(id, first.access);
  await expect.poll(scrape).toMatchObject({
    'jobs_running{queue="scan"}': 1,
    'jobs_waiting{queue="scan"}': 1,
    // Those of the two uploads are not due for an hour.
    'jobs_waiting{queue="remove-files"}': 0,
    open_sockets: 1,
    'dependency_up{name="database"}': 1,
    'dependency_up{name="storage"}': 1,
  });
  expect((await scrape())['oldest_job_wait_seconds{queue="scan"}']).toBeGreaterThan(0);

  held.finish();
  await closed;
  await expect.poll(scrape).toMatchObject({
    'jobs_running{queue="scan"}': 0,
    'jobs_waiting{queue="scan"}': 0,
    open_sockets: 0,
    'scan_seconds_count{outcome="Completed"}': 1,
    'scan_seconds_count{outcome="StaffDetectionError"}': 1,
    'job_seconds_count{queue="scan",outcome="done"}': 2,
    'http_request_seconds_count{method="POST",route="/api/v1/musicsheets/"}': 2,
  });
});

test('callers cannot add series', async () => {
  async function seriesAfter(word) {
    for (const path of [`/${word}`, `/api/v1/${word}`, `/api/v1/musicsheets/${word}/?ticket=${word}`]) {
      for (const method of ['GET', word.toUpperCase()]) await (await fetch(server.origin + path, { method })).text();
    }
    return Object.keys(await scrape()).filter((series) => series.startsWith('http_') && !series.includes('/metrics'));
  }
  expect(await seriesAfter('purge')).toEqual(await seriesAfter('unlink'));
});

test.skipIf(HAS_TEST_BUCKET)('without its files a server is alive and not ready', async () => {
  const files = join(server.services.config.dataDir, 'files');
  await rename(files, `${files}.away`);
  await writeFile(files, 'not a folder');
  onTestFinished(() => rm(files).then(() => rename(`${files}.away`, files)));
  const response = await fetch(`${server.origin}/readyz`);
  expect([response.status, await response.json()]).toEqual([
    503,
    { status: 'unavailable', database: true, storage: false },
  ]);
  expect((await fetch(`${server.origin}/livez`)).status).toBe(200);
});

test.each(['/healthz', '/api/v1/status/', '/missing.js'])('%s carries the security headers', async (path) => {
  expect(Object.fromEntries((await fetch(server.origin + path)).headers)).toMatchObject({
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'same-origin',
    'permissions-policy': expect.stringContaining('microphone=(self)'),
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  });
});
