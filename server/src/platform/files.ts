import { createWriteStream } from 'node:fs';
import { access, constants, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { errorCode } from './error-code';

/** Where uploads are kept. Keys are made by the server, never from a user's text. */
export interface FileStore {
  /** Resolves to the size once the file is durable. A failure leaves nothing under the key. */
  put(key: string, content: AsyncIterable<Uint8Array>): Promise<number>;
  read(key: string): Promise<Readable>;
  /** Lends the files as local paths, for a process that has no access to the store. */
  withLocalPaths<Result>(keys: string[], task: (paths: string[]) => Promise<Result>): Promise<Result>;
  /** The names of everything under `prefix/`. On disk that includes files still being written, which are no keys. */
  list(prefix: string): AsyncIterable<string>;
  /** Removes everything under `prefix/`. */
  removeAll(prefix: string): Promise<void>;
  /** Fails if the store cannot be used just now. */
  check(): Promise<void>;
}

export const isKey = (name: string): boolean => /^[\w-]+(\/[\w-]+)*$/.test(name);

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`"${key}" is not a storage key.`);
  return key;
}

export function createDiskStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, checkedKey(key));

  return {
    async put(key, content) {
      const path = pathOf(key);
      const partPath = `${path}.part`;
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      const output = createWriteStream(partPath, { mode: 0o600 });
      try {
        await pipeline(content, output);
        await syncToDisk(partPath, 'r+');
        await rename(partPath, path);
      } catch (error) {
        await rm(partPath, { force: true });
        throw error;
      }
      // A new name is only as durable as the folders that hold it. Windows cannot sync a folder.
      if (process.platform !== 'win32') {
        for (let folder = dirname(path); folder.startsWith(root); folder = dirname(folder)) await syncToDisk(folder);
      }
      return output.bytesWritten;
    },
    read: async (key) => (await open(pathOf(key))).createReadStream(),
    withLocalPaths: (keys, task) => task(keys.map(pathOf)),
    list: (prefix) => filesBelow(root, checkedKey(prefix)),
    removeAll: (prefix) => rm(pathOf(prefix), { recursive: true, force: true }),
    async check() {
      await mkdir(root, { recursive: true, mode: 0o700 });
      await access(root, constants.W_OK);
    },
  };
}

async function* filesBelow(root: string, folder: string): AsyncIterable<string> {
  const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error) =>
    errorCode(error) === 'ENOENT' ? [] : Promise.reject(error),
  );
  for (const entry of entries) {
    if (entry.isDirectory()) yield* filesBelow(root, `${folder}/${entry.name}`);
    else yield `${folder}/${entry.name}`;
  }
}

async function syncToDisk(path: string, flags = 'r'): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
