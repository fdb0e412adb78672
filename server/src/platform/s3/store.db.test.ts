import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { readConfig } from '../../config';
import { HAS_TEST_BUCKET, testBucketSettings } from '../../testing/test-bucket';
import { createBucket } from './bucket';
import { openS3Store } from './store';

const configure = (settings) => readConfig({ ...testBucketSettings(), ...settings }).s3;

async function keysIn(bucket) {
  const keys = [];
  for await (const key of bucket.list('')) keys.push(key);
  return keys;
}

describe.runIf(HAS_TEST_BUCKET)('on a real S3 server', () => {
  test('a file is stored, read, lent and removed with its prefix', async () => {
    const config = configure();
    const store = await openS3Store(config);
    const large = randomBytes(9_000_000);
    expect(await store.put('sheets/a/1', [large.subarray(0, 5), large.subarray(5)])).toBe(large.length);
    await store.put('sheets/a/2', []);
    await store.put('sheets/ab/1', [Buffer.from('mi')]);
    expect(large.equals(await buffer(await store.read('sheets/a/1')))).toBe(true);

    const lent = await store.withLocalPaths(['sheets/ab/1', 'sheets/a/2'], async (paths) => {
      expect(await Promise.all(paths.map((path) => readFile(path, 'utf8')))).toEqual(['mi', '']);
      return paths;
    });
    expect(lent.filter((path) => existsSync(path))).toEqual([]);

    await store.removeAll('sheets/a');
    await expect(store.read('sheets/a/1')).rejects.toMatchObject({ code: 'ENOENT' });
    expect(await keysIn(createBucket(config))).toEqual(['sheets/ab/1']);
  });

  test('content that breaks off leaves no object', async () => {
    const config = configure();
    async function* broken() {
      yield Buffer.from('half');
      throw new Error('cut off');
    }
    await expect((await openS3Store(config)).put('sheets/1', broken())).rejects.toThrow('cut off');
    expect(await keysIn(createBucket(config))).toEqual([]);
  });

  test('a key may hold any sign', async () => {
    const bucket = createBucket(configure());
    const key = `fonts/Fähre & <Söhne> "1+1" (it's 100%)?.woff2`;
    await bucket.put(key, Buffer.from('font'), { 'content-type': 'font/woff2' });
    expect(await keysIn(bucket)).toEqual([key]);
    expect(await text(await bucket.get(key))).toBe('font');
  });

  test.each([
    [{ S3_BUCKET: 'no-such-bucket' }, 'NoSuchBucket'],
    [{ S3_ACCESS_KEY_ID: 'nobody' }, 'InvalidAccessKeyId'],
    [{ S3_SECRET_ACCESS_KEY: 'wrong' }, 'SignatureDoesNotMatch'],
  ])('%o is refused at start', async (settings, code) => {
    await expect(openS3Store(configure(settings))).rejects.toThrow(new RegExp(`S3_BUCKET cannot be used.*${code}`));
  });
});
