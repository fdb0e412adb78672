import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../testing/temporary-folder';
import { createDiskStore } from './files';

test('a file is stored, read and removed with its prefix', async () => {
  const store = createDiskStore(await temporaryFolder());
  expect(await store.put('sheets/a/1', [Buffer.from('do '), Buffer.from('re')])).toBe(5);
  await store.put('sheets/ab/1', [Buffer.from('mi')]);
  expect(await text(await store.read('sheets/a/1'))).toBe('do re');

  await store.removeAll('sheets/a');
  await expect(store.read('sheets/a/1')).rejects.toThrow('ENOENT');
  expect(await text(await store.read('sheets/ab/1'))).toBe('mi');
});

test('content that breaks off leaves no file', async () => {
  const root = await temporaryFolder();
  async function* broken() {
    yield Buffer.from('half');
    throw new Error('cut off');
  }
  await expect(createDiskStore(root).put('sheets/1', broken())).rejects.toThrow('cut off');
  expect(await readdir(join(root, 'sheets'))).toEqual([]);
});

test.each(['../secret', '/absolute', 'a/../../b', ''])('%j is not a key', async (key) => {
  await expect(createDiskStore(await temporaryFolder()).read(key)).rejects.toThrow('not a storage key');
});
