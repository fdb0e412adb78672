import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createDiskStore } from '../../platform/files';
import { TUNE } from '../../testing/scripted-scanner';
import { temporaryFolder } from '../../testing/temporary-folder';
import { sharedTestServer } from '../../testing/test-server';
import { checkFiles, copyFilesToBucket, pruneFiles } from './stored-files';

const server = sharedTestServer();
const store = (sheetId) => server.services.files.put(`sheets/${sheetId}/1`, [Buffer.from(TUNE)]);

test('pruning takes what no sheet and no upload under way has a claim to', async () => {
  const { services } = server;
  const [orphan, underWay] = [randomUUID(), randomUUID()];
  await store(orphan);
  await expect(pruneFiles(services)).rejects.toThrow('has no sheets');

  const { id } = await server.scan(await server.signUp());
  await sql`delete from pgboss.job where name = 'remove-files'`.execute(services.db);
  await services.jobs.enqueue(services.db, 'remove-files', { sheetId: underWay }, 3600);
  await store(underWay);
  expect(await checkFiles(services)).toBe(
    'Stored files: 3. Missing uploads: 0. Sheets that are gone and left files: 1.',
  );
  expect(await pruneFiles(services)).toContain('removed: 1.');
  expect(new Set(await server.storedSheets())).toEqual(new Set([id, underWay]));

  await services.files.removeAll(`sheets/${id}`);
  await expect(checkFiles(services)).rejects.toThrow(new RegExp(`Missing uploads: 1.*sheets/${id}/1`, 's'));
});

test('files are copied once, and stay where they were', async () => {
  const dataDir = await temporaryFolder();
  const { files } = server.services;
  await expect(copyFilesToBucket(dataDir, files)).rejects.toThrow('There are no files in');

  const disk = createDiskStore(join(dataDir, 'files'));
  const keys = ['1', 'page-1'].map((name) => `sheets/${randomUUID()}/${name}`);
  await disk.put(keys[0], [Buffer.from(keys[0])]);
  await writeFile(join(dataDir, 'files', `${keys[0]}.part`), 'half an upload');
  expect(await copyFilesToBucket(dataDir, files)).toContain('copied to the bucket: 1.');
  await disk.put(keys[1], [Buffer.from(keys[1])]);
  expect(await copyFilesToBucket(dataDir, files)).toContain('copied to the bucket: 1.');
  for (const key of keys) for (const place of [disk, files]) expect(await text(await place.read(key))).toBe(key);
});
