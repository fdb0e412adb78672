import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { S3Config } from '../settings/storage';
import { type Payload, payloadOf, type S3Request, send } from './request';
import { StorageError } from './storage-error';

/** Keys are relative to the configured prefix. Every failure is a `StorageError`. */
export interface Bucket {
  /** One request, so the object appears whole or not at all. `headers` are such as `content-type`. */
  put(key: string, content: Uint8Array | Payload, headers?: Record<string, string>): Promise<void>;
  /** Fails with the code ENOENT if there is no such key. */
  get(key: string): Promise<Readable>;
  /** A key that is not there is no failure. */
  remove(key: string): Promise<void>;
  list(prefix: string): AsyncIterable<string>;
  /** Fails unless the bucket exists and may be listed. */
  check(): Promise<void>;
}

export function createBucket(config: S3Config): Bucket {
  const ask = async (request: S3Request): Promise<string> => text(await send(config, request));

  async function listPage(prefix: string, extra: Record<string, string>): Promise<string> {
    const query = { 'list-type': '2', prefix: config.prefix + prefix, ...extra };
    const page = await ask({ method: 'GET', key: '', query });
    // Any web server would answer 200 here, and seem to hold an empty bucket.
    if (!page.includes('<ListBucketResult'))
      throw new StorageError('The endpoint does not answer as S3 does', 'EPROTO');
    return page;
  }

  return {
    async put(key, content, headers) {
      const payload = content instanceof Uint8Array ? payloadOf(content) : content;
      await ask({ method: 'PUT', key: config.prefix + key, headers, payload });
    },
    get: (key) => send(config, { method: 'GET', key: config.prefix + key }),
    async remove(key) {
      await ask({ method: 'DELETE', key: config.prefix + key });
    },
    async *list(prefix) {
      let token: string | undefined;
      do {
        const page = await listPage(prefix, token ? { 'continuation-token': token } : {});
        for (const key of elementTexts(page, 'Key')) yield key.slice(config.prefix.length);
        [token] = elementTexts(page, 'NextContinuationToken');
      } while (token);
    },
    async check() {
      await listPage('', { 'max-keys': '1' });
    },
  };
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function elementTexts(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'))].map(([, content = '']) =>
    content.replace(/&(#?)(\w+);/g, (whole, isNumber: string, entity: string) =>
      isNumber ? String.fromCodePoint(Number(`0${entity}`)) : (ENTITIES[entity] ?? whole),
    ),
  );
}
