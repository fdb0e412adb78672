import { existsSync, fsyncSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { openEmbedded, vacuumEmbedded } from './embedded';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) };
});

const dataDir = await mkdtemp(join(tmpdir(), 'stavelight-'));
const draft = join(dataDir, 'database.creating');
let pglite;

beforeAll(async () => {
  await mkdir(draft);
  await writeFile(join(draft, 'PG_VERSION'), '19');
  pglite = await openEmbedded(dataDir, { info() {} });
  await pglite.exec('create table notes (name text)');
});

afterAll(async () => {
  await pglite?.close();
  await rm(dataDir, { recursive: true });
});

test('a creation that was cut short is started afresh', async () => {
  expect(existsSync(draft)).toBe(false);
  expect((await pglite.query('select * from notes')).rows).toEqual([]);
});

test('a commit is synced to the disk before it is acknowledged', async () => {
  fsyncSync.mockClear();
  await pglite.query(`insert into notes values ('C')`);
  expect(fsyncSync).toHaveBeenCalled();
});

test('vacuuming gives back the space of deleted rows', async () => {
  await pglite.exec(`insert into notes select 'D' from generate_series(1, 1000); delete from notes`);
  await vacuumEmbedded(pglite);
  expect((await pglite.query(`select pg_relation_size('notes')::int as bytes`)).rows).toEqual([{ bytes: 0 }]);
});
