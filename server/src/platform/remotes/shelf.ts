import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { SECOND_MS } from '../clock';
import { errorCode } from '../error-code';
import { OperatorError } from '../operator-error';
import { createBucket } from '../s3/bucket';
import type { Place } from '../settings/remotes';

const WEB_TIMEOUT_MS = 10 * SECOND_MS;

/** The files at a place where remotes are published. */
export interface Shelf {
  /** Undefined if there is no such file. */
  read(key: string): Promise<Readable | undefined>;
  /** A reader finds the old file or the new one, never a part. Only a bucket keeps the headers. */
  write(key: string, content: Uint8Array, headers: Record<string, string>): Promise<void>;
}

export function openShelf(place: Place): Shelf {
  if ('folder' in place) return folderShelf(place.folder);
  if ('url' in place) return webShelf(place.url);
  const bucket = createBucket(place.bucket);
  return {
    read: (key) => bucket.get(key).catch(nothingIfMissing),
    write: (key, content, headers) => bucket.put(key, content, headers),
  };
}

function folderShelf(folder: string): Shelf {
  return {
    read: async (key) => (await open(join(folder, key)).catch(nothingIfMissing))?.createReadStream(),
    async write(key, content) {
      const path = join(folder, key);
      const partPath = join(dirname(path), `.${randomUUID()}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(partPath, content, { flush: true });
        await rename(partPath, path);
      } finally {
        await rm(partPath, { force: true });
      }
    },
  };
}

function webShelf(url: string): Shelf {
  return {
    async read(key) {
      const response = await fetch(url + key, {
        headers: { 'cache-control': 'no-cache' },
        redirect: 'error',
        signal: AbortSignal.timeout(WEB_TIMEOUT_MS),
      });
      const content = Buffer.from(await response.arrayBuffer());
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`${url}${key} answered ${response.status}.`);
      return Readable.from(content);
    },
    write: () => Promise.reject(new OperatorError(`${url} can only be read. Name the folder or bucket behind it.`)),
  };
}

function nothingIfMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR') throw error;
}
