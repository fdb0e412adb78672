import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createInstallation, fixture, onDatabaseServer, TEST_DATABASE_URL } from './installation';

const installation = await createInstallation();
let server;
beforeAll(async () => void (server = await installation.serve()));
afterAll(() => installation.dispose());

async function restart(signal, settings) {
  const exitCode = await server.stop(signal);
  server = await installation.serve(settings);
  return exitCode;
}

const scansLeft = async (user) => (await user.getStatus()).remaining_sheet_scans;
const noteCount = (musicxml) => musicxml.match(/<pitch>/g).length;
const TRUE_NOTE_COUNT = noteCount(await (await fixture('truth.musicxml')).text());

/** Linux only. Elsewhere the list is empty. */
function childrenOf(pid) {
  if (process.platform !== 'linux') return [];
  return readdirSync('/proc').filter((name) => /^\d+$/.test(name) && statusOf(name).includes(`PPid:\t${pid}\n`));
}
function statusOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    return '';
  }
}

test('the app, its remotes, its sounds and its notices come from the origin of the API', async () => {
  const remotes = await (await fetch(`${server.origin}/remotes.json`)).json();
  for (const path of [
    '/healthz',
    '/',
    '/sounds/fluid/bank.json',
    '/third-party-notices.txt',
    ...Object.values(remotes),
  ]) {
    expect((await fetch(server.origin + path)).status, path).toBe(200);
  }
});

test('a PDF is scanned with rising progress, and can then be edited', async () => {
  const user = await installation.signIn('first@example.org');
  const { id } = await user.uploadSheet({ title: 'A melody', files: [await fixture('plain.pdf')] });
  const { messages, closed } = user.watch(id);
  await closed;
  const progress = messages.map((message) => message.progress);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([messages[0].status, messages.at(-1).status, messages.at(-1).remaining]).toEqual([
    'InProgress',
    'Completed',
    9,
  ]);

  const sheet = await user.getSheet(id);
  expect(noteCount(sheet.musicxml)).toBe(TRUE_NOTE_COUNT);
  const { data } = await user.updateSheet(id, { abc_notation: `${sheet.abc_notation}% checked\n`, base_revision: 1 });
  expect(data.revision).toBe(2);
  expect(data.score.bars.map(({ id, boxes }) => ({ id, boxes }))).toEqual(
    sheet.score.bars.map(({ id, boxes }) => ({ id, boxes })),
  );
});

test('a refusal names its cause and costs no scan', async () => {
  const user = await installation.signIn('refused@example.org');
  for (const [name, error, cause] of [
    ['needs-password.pdf', 'ImageOpenError', /password/],
    ['empty.pdf', 'ImageOpenError', /empty/],
    ['200-pages.pdf', 'MaxPageCountExceeded', /200 pages/],
  ]) {
    expect(await user.scan(await fixture(name))).toMatchObject({
      state: 'Failed',
      error,
      error_message: expect.stringMatching(cause),
    });
  }
  expect(await scansLeft(user)).toBe(10);
});

test('killed in the middle of a scan, the server finishes it after a restart and the library is intact', async () => {
  const user = await installation.signIn('killed@example.org');
  const earlier = await user.scan(await fixture('plain.png'));
  const page = await fixture('plain.png');
  const { id } = await user.uploadSheet({ title: 'Four pages', files: [page, page, page, page] });
  const { messages } = user.watch(id);
  await expect.poll(() => messages.at(-1)?.progress).toBeGreaterThan(1);
  expect(messages.at(-1).status).toBe('InProgress');

  const recognisers = childrenOf(server.pid);
  await restart('SIGKILL');
  for (const pid of recognisers) await expect.poll(() => statusOf(pid)).not.toMatch(/State:\t[RSD]/);

  await user.watch(id).closed;
  const sheet = await user.getSheet(id);
  expect([sheet.state, sheet.revision, noteCount(sheet.musicxml)]).toEqual([
    'Completed',
    1,
    4 * noteCount(earlier.musicxml),
  ]);
  expect(await user.getSheet(earlier.id)).toEqual(earlier);
  expect(await scansLeft(user)).toBe(8);
});

test('a backup of the running server restores to a new embedded installation', async () => {
  const user = await installation.signIn('saved@example.org');
  const sheet = await user.scan(await fixture('plain.pdf'));
  const folder = join(installation.folder, 'backup');
  expect(await installation.run(['backup', folder])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Backed up'),
  });

  const copy = await createInstallation();
  onTestFinished(() => copy.dispose());
  const embedded = { DATABASE_URL: '' };
  expect((await copy.run(['restore', folder], embedded)).exitCode).toBe(0);
  expect((await copy.run(['admin', 'grant-scans', 'saved@example.org', '5'], embedded)).stdout).toContain(
    'scans left 14',
  );
  await copy.serve(embedded);
  expect(await (await copy.signIn('saved@example.org', 'signIn')).getSheet(sheet.id)).toEqual(sheet);
});

test('an admin command takes effect in the running server', async () => {
  const user = await installation.signIn('rude@example.org');
  expect((await installation.run(['admin', 'ban', 'Rude@example.org'])).stdout).toContain('role banned');
  await expect(user.listSheets()).rejects.toMatchObject({ code: 'banned' });
  expect(await installation.run(['admin', 'ban', 'nobody@example.org'])).toMatchObject({
    exitCode: 1,
    stderr: 'There is no account for nobody@example.org.\n',
  });
});

test.each([
  { args: ['play'], says: 'There is no command "play"' },
  { args: ['admin', 'ban'], says: 'Usage: stavelight admin ban EMAIL' },
  { args: ['serve'], settings: { PORT: 'eighty' }, says: 'The setting PORT must be' },
  {
    args: ['serve'],
    settings: { HOST: '0.0.0.0', DATABASE_URL: '', SECRET: '' },
    says: 'SMTP_URL and SECRET must be set',
  },
  { args: ['worker'], settings: { DATABASE_URL: '' }, says: 'needs DATABASE_URL' },
  { args: ['restore', installation.folder], says: 'not a finished backup' },
  {
    args: ['admin', 'reports'],
    settings: { DATABASE_URL: '', DATA_DIR: installation.folder },
    says: 'There is no database',
  },
])('$args.0 refuses with: $says', async ({ args, settings, says }) => {
  const { exitCode, stderr } = await installation.run(args, settings);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(says)]);
  expect(stderr).not.toContain('    at ');
});

test.skipIf(TEST_DATABASE_URL)('a second server on the same data folder refuses to start', async () => {
  await expect(installation.launch('serve')).rejects.toThrow(`in use by process ${server.pid}`);
});

test('a scan past the memory limit fails alone, says so and costs nothing', async () => {
  expect(await restart('SIGTERM', { SCAN_MEMORY_MB: '100' })).toBe(0);
  const user = await installation.signIn('large@example.org');
  expect(await user.scan(await fixture('48-megapixel.jpg'))).toMatchObject({
    error: 'ProcessingError',
    error_message: expect.stringContaining('100 MB'),
  });
  expect(await scansLeft(user)).toBe(10);
});

describe.runIf(TEST_DATABASE_URL)('on PostgreSQL', () => {
  test('a separate worker runs the scans that the server leaves', async () => {
    await restart('SIGTERM', { SCAN_CONCURRENCY: '0' });
    const worker = await installation.launch('worker');
    const user = await installation.signIn('worker@example.org');
    expect((await user.scan(await fixture('plain.pdf'))).state).toBe('Completed');
    expect(await worker.stop('SIGTERM')).toBe(0);
  });

  test('while the database is away calls fail clearly, and afterwards work without a restart', async () => {
    await restart('SIGTERM');
    const user = await installation.signIn('outage@example.org');
    await onDatabaseServer(`alter database ${installation.database} allow_connections false`);
    await onDatabaseServer(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${installation.database}'`,
    );
    await expect(user.listSheets()).rejects.toMatchObject({ code: 'unavailable' });
    expect((await fetch(`${server.origin}/healthz`)).status).toBe(503);

    await onDatabaseServer(`alter database ${installation.database} allow_connections true`);
    expect((await user.scan(await fixture('plain.pdf'))).state).toBe('Completed');
  });
});
