import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorMessage } from '../error-code';
import { checkedKey, type FileStore } from '../files';
import { OperatorError } from '../operator-error';
import type { S3Config } from '../settings/storage';
import { type Bucket, createBucket } from './bucket';
import type { Payload } from './request';
import { withScratchFolder } from './scratch';

const PROBE_KEY = 'write-check';

/** Refuses a bucket that is missing, or that the key cannot list, write to and delete from. */
export async function openS3Store(config: S3Config): Promise<FileStore> {
  const bucket = createBucket(config);
  try {
    await bucket.check();
    await bucket.put(PROBE_KEY, Buffer.from('ok'));
    await bucket.remove(PROBE_KEY);
  } catch (error) {
    throw new OperatorError(`The bucket in S3_BUCKET cannot be used: ${errorMessage(error)}.`);
  }
  return createS3Store(bucket);
}

export function createS3Store(bucket: Bucket): FileStore {
  return {
    // By way of a local file: memory stays flat, a slow phone holds no connection to the storage, a failed request can
    // be sent again, and there is no multipart upload to leave parts behind.
    put: (key, content) =>
      withScratchFolder(async (folder) => {
        const payload = await spool(content, join(folder, 'upload'));
        await bucket.put(checkedKey(key), payload);
        return payload.size;
      }),
    read: async (key) => bucket.get(checkedKey(key)),
    withLocalPaths: (keys, task) =>
      withScratchFolder(async (folder) => {
        const paths: string[] = [];
        for (const key of keys) {
          const path = join(folder, String(paths.length));
          await writeFile(path, await bucket.get(checkedKey(key)));
          paths.push(path);
        }
        return task(paths);
      }),
    list: (prefix) => bucket.list(`${checkedKey(prefix)}/`),
    async removeAll(prefix) {
      for await (const key of bucket.list(`${checkedKey(prefix)}/`)) await bucket.remove(key);
    },
    check: () => bucket.check(),
  };
}

async function spool(content: AsyncIterable<Uint8Array>, path: string): Promise<Payload> {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncIterable<Uint8Array> {
    for await (const chunk of content) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  await writeFile(path, measured());
  return { size, sha256: hash.digest('hex'), open: () => createReadStream(path) };
}
