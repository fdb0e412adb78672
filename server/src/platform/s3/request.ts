import { createHash } from 'node:crypto';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { pipeline, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import aws4 from 'aws4';
import { SECOND_MS } from '../clock';
import { errorCode, errorMessage } from '../error-code';
import type { S3Config } from '../settings/storage';
import { StorageError } from './storage-error';

const RETRY_PAUSES_MS = [100, 400];
const SILENCE = 'ETIMEDOUT';

/** S3 wants the length and the hash before the first byte. `open` is called once for each try. */
export interface Payload {
  size: number;
  sha256: string;
  open(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

export interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  /** From the bucket's root, not yet encoded. */
  key: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  payload?: Payload;
}

export function payloadOf(bytes: Uint8Array): Payload {
  return { size: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex'), open: () => [bytes] };
}

/**
 * Resolves to the body of a successful answer. It signs with the configured key and talks to the configured endpoint:
 * there is no search for other credentials, and no redirect is followed. Both the call and the body fail with a
 * `StorageError`.
 */
export async function send(config: S3Config, request: S3Request): Promise<Readable> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await sendOnce(config, request);
    } catch (error) {
      if (!isWorthRetrying(error)) throw error;
      await sleep(pauseMs);
    }
  }
  return sendOnce(config, request);
}

/** S3 answers a few requests with 500 or 503 in normal service. Silence is not retried, to keep a caller's wait short. */
function isWorthRetrying(error: unknown): boolean {
  return error instanceof StorageError && (error.status ? error.status >= 500 : error.code !== SILENCE);
}

async function sendOnce(config: S3Config, request: S3Request): Promise<Readable> {
  const response = await exchange(config, request).catch((error) => Promise.reject(unreachable(error)));
  const body = watchedBody(response, config.timeoutSeconds);
  const status = response.statusCode ?? 0;
  if (status < 300) return body;
  // Only the code is kept: the rest of an S3 error can quote the access key and the signature.
  const code = /<Code>(\w+)<\/Code>/.exec(await text(body))?.[1] ?? 'no error code';
  throw new StorageError(`Object storage answered ${status} (${code})`, code === 'NoSuchKey' ? 'ENOENT' : code, status);
}

function exchange(config: S3Config, { method, key, query, headers, payload }: S3Request): Promise<IncomingMessage> {
  const { region, accessKeyId, secretAccessKey, bucket, isPathStyle, timeoutSeconds } = config;
  const origin = new URL(config.endpoint);
  if (!isPathStyle) origin.hostname = `${bucket}.${origin.hostname}`;
  const segments = [...(isPathStyle ? [bucket] : []), ...key.split('/')];
  const pairs = Object.entries(query ?? {}).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const path = `/${segments.map(encodeURIComponent).join('/')}${query ? `?${pairs.join('&')}` : ''}`;
  const described = payload && { 'content-length': payload.size, 'x-amz-content-sha256': payload.sha256 };
  const signed = aws4.sign(
    { service: 's3', region, method, host: origin.host, path, headers: { ...headers, ...described } },
    { accessKeyId, secretAccessKey },
  );

  return new Promise((resolve, reject) => {
    const options = { method, path: signed.path, headers: signed.headers, timeout: timeoutSeconds * SECOND_MS };
    const outgoing = (origin.protocol === 'https:' ? https : http).request(origin, options);
    outgoing.on('error', reject).on('timeout', () => outgoing.destroy(silence(timeoutSeconds)));
    outgoing.on('response', (response) => {
      // From here on a quiet socket may only mean a slow reader.
      outgoing.setTimeout(0);
      resolve(response);
    });
    if (payload) pipeline(payload.open(), outgoing, (error) => error && reject(error));
    else outgoing.end();
  });
}

/** Gives up when the storage is silent while a chunk is wanted. */
function watchedBody(response: IncomingMessage, timeoutSeconds: number): Readable {
  const chunks = response[Symbol.asyncIterator]();
  return new Readable({
    read() {
      const timer = setTimeout(() => this.destroy(silence(timeoutSeconds)), timeoutSeconds * SECOND_MS);
      void chunks
        .next()
        .then(
          ({ done, value }) => this.push(done ? null : value),
          (error) => this.destroy(unreachable(error)),
        )
        .finally(() => clearTimeout(timer));
    },
    destroy(error, done) {
      response.destroy();
      done(error);
    },
  });
}

function silence(seconds: number): StorageError {
  return new StorageError(`Object storage was silent for ${seconds} s`, SILENCE);
}

function unreachable(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  return new StorageError(`Object storage cannot be reached (${errorMessage(error)})`, errorCode(error) ?? 'EIO');
}
