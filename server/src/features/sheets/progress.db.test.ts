import { describe, expect, test, vi } from 'vitest';
import { StorageError } from '../../platform/s3/storage-error';
import { emptyInstallation } from '../../testing/empty-installation';
import { sharedTestServer, startTestServer } from '../../testing/test-server';
import { abandonScan, runScan } from './run-scan';

const server = sharedTestServer({ BILLING: 'on' });

async function runningScan(on = server) {
  const user = await on.signUp();
  const scan = on.scanner.hold(user.email);
  const { id } = (await on.upload(user, { title: user.email })).body;
  await expect.poll(() => scan.signal).toBeDefined();
  return { user, scan, id };
}

async function watching(id, user) {
  const watcher = server.watch(id, user.access);
  await expect.poll(() => watcher.messages.length).toBeGreaterThan(0);
  return watcher;
}

async function jobOf(sheetId) {
  const sheets = server.services.db.selectFrom('sheets');
  return sheets.select(['id as sheetId', 'scan_id as scanId']).where('id', '=', sheetId).executeTakeFirst();
}

describe('the socket', () => {
  test('sends the state at once, then each change, and closes after the last', async () => {
    const { user, scan, id } = await runningScan();
    const { messages, closed } = await watching(id, user);
    expect(messages[0]).toMatchObject({ id, status: 'InProgress', remaining: 2, time_left_label: '' });

    server.skip(90_000);
    scan.report(0.5);
    await expect
      .poll(() => messages.at(-1))
      .toMatchObject({ progress: 50, time_left_label: expect.stringMatching(/^\d:\d\d min$/) });
    expect(await server.status(user)).toMatchObject({ is_processing: true, data: { [id]: messages.at(-1) } });
    scan.report(1);
    await expect.poll(() => messages.at(-1).progress).toBe(99);

    scan.finish();
    expect(await closed).toBe(1000);
    expect(messages.at(-1)).toMatchObject({ status: 'Completed', progress: 100, error: null, remaining: 2 });
    expect(await server.status(user)).toMatchObject({ is_processing: false, data: {} });
  });

  test('reports a failure with its cause and the returned scan', async () => {
    const { user, scan, id } = await runningScan();
    const { messages, closed } = await watching(id, user);
    scan.fail();
    await closed;
    expect(messages.at(-1)).toMatchObject({
      status: 'Failed',
      error_message: 'No staves were found on page 1.',
      remaining: 3,
    });
  });

  test('reports a deletion, which also stops the recogniser', async () => {
    const { user, scan, id } = await runningScan();
    const { messages, closed } = await watching(id, user);
    await server.call('DELETE', `/musicsheets/${id}/`, { as: user });
    await closed;
    expect(messages.at(-1).status).toBe('Deleted');
    await expect.poll(() => scan.signal.aborted).toBe(true);
  });

  test('tells nothing to a stranger, a bad token, silence or another site', async () => {
    const { user, scan, id } = await runningScan();
    const watchers = [
      server.watch(id, (await server.signUp()).access),
      server.watch(id, 'not-a-token'),
      server.watch(id, undefined),
      server.watch(id, user.access, { origin: 'https://elsewhere.example' }),
    ];
    expect(await Promise.all(watchers.map(({ closed }) => closed))).toEqual([4404, 4401, 4401, 4403]);
    expect(watchers.flatMap(({ messages }) => messages)).toEqual([]);
    scan.finish();
    expect(await server.watch(id, user.access, { origin: server.origin }).closed).toBe(1000);
  });

  test('closes at a ban and at logout', async () => {
    const { user, scan, id } = await runningScan();
    const beforeBan = await watching(id, user);
    await server.admin('ban', user.email);
    expect([await beforeBan.closed, await server.watch(id, user.access).closed]).toEqual([4403, 4403]);

    await server.admin('unban', user.email);
    const beforeLogout = await watching(id, user);
    await server.post('/accounts/logout', { refresh: user.refresh });
    expect(await beforeLogout.closed).toBe(4401);
    scan.finish();
  });
});

describe('the job', () => {
  test('counts once when it runs twice', async () => {
    const { user, scan, id } = await runningScan();
    const job = await jobOf(id);
    scan.fail();
    const failed = await server.settled(user, id);
    await runScan(server.services, server.scanner.scan, job, new AbortController().signal);
    expect(await server.getSheet(user, id)).toEqual(failed);

    await server.post('/scan-again/', { id }, user);
    const completed = await server.settled(user, id);
    await abandonScan(server.services, job);
    expect(await server.getSheet(user, id)).toEqual(completed);
  });

  test('that breaks on every try ends as a failure with a refund', async () => {
    const user = await server.signUp();
    for (const { services } of server.processes)
      vi.spyOn(services.files, 'withLocalPaths').mockRejectedValue(new Error('The disk is gone.'));
    const sheet = await server.scan(user).finally(() => vi.restoreAllMocks());
    expect(sheet).toMatchObject({ state: 'Failed', error: 'ProcessingError' });
    expect(await server.status(user)).toMatchObject({ is_processing: false, remaining_sheet_scans: 3 });
  });

  test('waits for storage that is down for a moment', async () => {
    const user = await server.signUp();
    const { files } = server.services;
    const { withLocalPaths } = files;
    files.withLocalPaths = () => {
      setTimeout(() => Object.assign(files, { withLocalPaths }), 1500);
      return Promise.reject(new StorageError('No answer.', 'ECONNREFUSED'));
    };
    const failures = server.errors.length;
    expect((await server.scan(user)).state).toBe('Completed');
    expect(server.errors.slice(failures)).toEqual([]);
  });

  test('that a shutdown interrupts finishes after the next start', async () => {
    const installation = await emptyInstallation();
    const first = await startTestServer({}, installation);
    const { user, scan, id } = await runningScan(first);
    await first.stop();
    expect(scan.signal.aborted).toBe(true);

    const second = await startTestServer({}, installation);
    const sheet = await second.settled(user, id).finally(() => second.stop());
    await installation.remove();
    expect(sheet.state).toBe('Completed');
  });
});
