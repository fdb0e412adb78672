import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../config';
import { openServices } from '../../open-services';
import { migrate } from '../../platform/db/migrate';
import { emptyInstallation } from '../../testing/empty-installation';
import { TUNE } from '../../testing/scripted-scanner';
import { sharedTestServer, startTestServer } from '../../testing/test-server';
import { backUp } from './backup';
import { restore } from './restore';

const SECRET = 'a secret that both installations share';
const server = sharedTestServer({ SECRET, BILLING: 'on' });
const newFolder = () => mkdtemp(join(inject('folders').root, 'backup-'));

const saved = {};
beforeAll(async () => {
  const user = await server.signUp();
  const { id } = await server.scan(user, { title: 'Fähre "à" midi \\ 渡し船 \u2028 🎵' });
  await server.patch(user, id, { abc_notation: TUNE.replace('d3', 'A3'), quality: 'good', feedback: 'Two\nlines' });
  const scan = server.scanner.hold('Unfinished');
  const unfinished = (await server.upload(user, { title: 'Unfinished' })).body;
  await server.post('/newsletter/subscribe/', { email: user.email });
  const folder = await newFolder();
  const summary = await backUp(server.services, folder);
  scan.finish();
  Object.assign(saved, { user, sheet: await server.getSheet(user, id), unfinished, folder, summary });
});

async function emptyTarget() {
  const installation = await emptyInstallation();
  const services = await openServices(readConfig(installation.settings));
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= services.close());
  onTestFinished(() => close().then(() => installation.remove()));
  return { installation, services, close };
}

test('a restored installation has the same sheets, files and quota, and finishes the scan that was running', async () => {
  const { user, sheet, unfinished, folder, summary } = saved;
  expect(summary).toContain('1 account, 2 sheets and 2 uploaded files');
  const target = await emptyTarget();
  await restore(target.services, folder);
  await target.close();

  const restored = await startTestServer({ SECRET, BILLING: 'on' }, target.installation);
  onTestFinished(() => restored.stop());
  expect(await restored.getSheet(user, sheet.id)).toEqual(sheet);
  expect((await restored.call('GET', `/musicsheets/${sheet.id}/files/1/`, { as: user })).body).toBe(TUNE);
  expect((await restored.settled(user, unfinished.id)).state).toBe('Completed');
  expect((await restored.status(user)).remaining_sheet_scans).toBe(1);
  expect(await restored.admin('remove-reader', user.email)).toContain('no more newsletters');

  const newest = await restored.scan(user);
  const { body } = await restored.call('GET', '/musicsheets/', { as: user });
  expect(body.data.map(({ id }) => id)).toEqual([newest.id, unfinished.id, sheet.id]);
});

test('a slow file does not hold up the copying of the others', async () => {
  const { files } = server.services;
  let reads = 0;
  async function read(key: string) {
    reads++;
    await vi.waitUntil(() => reads > 1);
    return files.read(key);
  }
  expect(await backUp({ ...server.services, files: { read } }, await newFolder())).toContain('2 uploaded files');
});

test('an older backup loads into a database that a newer server has already set up', async () => {
  const { services } = await emptyTarget();
  const folder = await newFolder();
  await cp(saved.folder, folder, { recursive: true });
  const manifest = JSON.parse(await readFile(join(folder, 'backup.json'), 'utf8'));
  await writeFile(join(folder, 'backup.json'), JSON.stringify({ ...manifest, migration: '004-training' }));
  await sql`alter table users add column added_later text not null default 'its default'`.execute(services.db);

  await restore(services, folder);
  expect(await services.db.selectFrom('users').selectAll().execute()).toMatchObject([
    { id: saved.user.id, added_later: 'its default' },
  ]);
});

test('nothing is overwritten', async () => {
  await expect(backUp(server.services, saved.folder)).rejects.toThrow('is not empty');
  await expect(restore(server.services, saved.folder)).rejects.toThrow('already holds');
});

test('a damaged, unfinished or newer backup loads nothing', async () => {
  const { services } = await emptyTarget();
  async function restoreAfter(damage) {
    const folder = await newFolder();
    await cp(saved.folder, folder, { recursive: true });
    await damage(folder);
    return restore(services, folder);
  }
  const edit = (name, change) => async (folder) =>
    writeFile(join(folder, name), change(await readFile(join(folder, name), 'utf8')));

  await expect(restoreAfter((folder) => rm(join(folder, 'backup.json')))).rejects.toThrow('not a finished backup');
  await expect(restoreAfter(edit('backup.json', (text) => text.replace(/"\d{3}-/, '"999-')))).rejects.toThrow('newer');
  await expect(restoreAfter(edit('revisions.jsonl', (text) => text.split('\n')[0]))).rejects.toThrow(
    'should hold 2 rows',
  );
  await expect(restoreAfter(edit(`files/sheets/${saved.sheet.id}/1`, () => ''))).rejects.toThrow('wrong size');
  expect(await services.db.selectFrom('users').selectAll().execute()).toEqual([]);
});

test('a database from a newer release is refused', async () => {
  const { services } = await emptyTarget();
  await sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`.execute(services.db);
  await expect(migrate(services.db)).rejects.toThrow('newer Stavelight');
});

test('a sheet that is deleted during a backup stays deleted, and one whose upload is lost is kept', async () => {
  const { files } = server.services;
  const user = await server.signUp();
  const [deleted, damaged] = [await server.scan(user), await server.scan(user)];
  await files.removeAll(`sheets/${damaged.id}`);
  async function read(key: string) {
    if (key.includes(deleted.id)) {
      await server.call('DELETE', `/musicsheets/${deleted.id}/`, { as: user });
      await files.removeAll(`sheets/${deleted.id}`);
    }
    return files.read(key);
  }
  const folder = await newFolder();
  expect(await backUp({ ...server.services, files: { read } }, folder)).toContain('1 more are missing');

  const { services } = await emptyTarget();
  await restore(services, folder);
  const ids = (await services.db.selectFrom('sheets').select('id').execute()).map(({ id }) => id);
  expect(ids).toContain(damaged.id);
  expect(ids).not.toContain(deleted.id);
});
