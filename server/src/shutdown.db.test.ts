import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { emptyInstallation } from './testing/empty-installation';
import { TUNE } from './testing/scripted-scanner';
import { PATIENCE, startTestServer } from './testing/test-server';

const installation = await emptyInstallation();
afterAll(() => installation.remove());

/** A server in the middle of one user's scan, and of another's upload. */
async function busyServer() {
  const server = await startTestServer({ METRICS_PORT: '0' }, installation, { isAlone: true });
  const [scanning, uploading] = [await server.signUp(), await server.signUp()];
  const scan = server.scanner.hold('Held');
  const { id } = (await server.upload(scanning, { title: 'Held' })).body;
  await expect.poll(() => scan.signal).toBeDefined();
  const watcher = server.watch(id, scanning.access);
  await expect.poll(() => watcher.messages.length).toBeGreaterThan(0);

  const form = new FormData();
  form.append('title', 'Slow');
  form.append('files[0].file', new File([TUNE], 'page.png'));
  const encoded = new Response(form);
  const headers = {
    ...Object.fromEntries(encoded.headers),
    authorization: `Bearer ${uploading.access}`,
    expect: '100-continue',
  };
  const upload = request(`${server.origin}/api/v1/musicsheets/`, { method: 'POST', headers });
  await once(upload, 'continue');
  const body = await encoded.text();
  upload.write(body.slice(0, -60));
  return { server, scanning, uploading, id, scan, watcher, upload, rest: body.slice(-60) };
}

async function nextServer() {
  const next = await startTestServer({}, installation, { isAlone: true });
  onTestFinished(() => next.stop());
  return next;
}

test('a stopping server takes nothing new, and finishes its scan and its upload', async () => {
  const { server, scanning, uploading, id, scan, upload, rest } = await busyServer();
  const stopped = server.stop(PATIENCE.timeout);
  await expect(fetch(`${server.origin}/healthz`)).rejects.toThrow('fetch failed');
  const readiness = await fetch(`${server.metricsOrigin}/readyz`);
  expect([readiness.status, (await readiness.json()).status]).toEqual([503, 'stopping']);

  const [answer] = await once(upload.end(rest), 'response');
  const accepted = JSON.parse(await text(answer));
  expect(answer.headers.connection).toBe('close');
  scan.finish();
  await stopped;
  expect(server.errors).toEqual([]);

  const next = await startTestServer({ SCAN_CONCURRENCY: '0' }, installation, { isAlone: true });
  onTestFinished(() => next.stop());
  expect((await next.getSheet(scanning, id)).state).toBe('Completed');
  expect((await next.getSheet(uploading, accepted.id)).state).toBe('InProgress');
});

test('when the time is up, the upload is cut off and the next server does the scan', async () => {
  const { server, scanning, uploading, id, scan, watcher, upload } = await busyServer();
  const cutOff = once(upload, 'error');
  await server.stop(100);
  await cutOff;
  expect([scan.signal.aborted, await watcher.closed]).toEqual([true, 1012]);

  const next = await nextServer();
  expect((await next.settled(scanning, id)).state).toBe('Completed');
  expect((await next.call('GET', '/musicsheets/', { as: uploading })).body.data).toEqual([]);
});
