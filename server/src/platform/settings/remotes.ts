import { resolve } from 'node:path';
import { z } from 'zod';
import { type S3Config, storageConfig, type storageSettings } from './storage';

export const REMOTE_NAMES = ['account', 'marketing', 'scanner', 'tools', 'training'] as const;
export type RemoteName = (typeof REMOTE_NAMES)[number];

export const isRemoteName = (name: string): name is RemoteName => REMOTE_NAMES.some((known) => known === name);

/** Where versions of remotes are published. A `url` ends in a slash. */
export type Place = { folder: string } | { bucket: S3Config } | { url: string };

/** A remote without a place is served as it was built with this server. */
export type RemotesConfig = Partial<Record<RemoteName, Place>>;

export const remoteSettings = z.object({ REMOTES_FROM: z.string().trim().optional() });
type Values = z.output<typeof remoteSettings> & z.output<typeof storageSettings>;

const BUCKET = /^s3:\/\/([a-z\d][a-z\d.-]{1,61}[a-z\d])(?:\/([\w-]+(?:\/[\w-]+)*))?\/?$/;

export function remoteConflicts(values: Values): string[] {
  return entriesOf(values).flatMap(([name, text]) => {
    if (!isRemoteName(name)) return [`REMOTES_FROM must name remotes from ${REMOTE_NAMES.join(', ')}`];
    const place = readPlace(text, values);
    return 'fault' in place ? [`REMOTES_FROM ${place.fault}`] : [];
  });
}

export function remotesConfig(values: Values): RemotesConfig {
  return Object.fromEntries(entriesOf(values).map(([name, text]) => [name, readPlace(text, values)]));
}

/** A bucket is reached with the `S3_*` keys and endpoint, whichever bucket those name. */
export function readPlace(text: string, storage: z.output<typeof storageSettings>): Place | { fault: string } {
  if (text.startsWith('s3:')) {
    const [, S3_BUCKET, S3_PREFIX] = BUCKET.exec(text) ?? [];
    if (!S3_BUCKET) return { fault: 'must name a bucket as s3://bucket/prefix' };
    const bucket = storageConfig({ ...storage, S3_BUCKET, S3_PREFIX });
    if (bucket && (storage.S3_ENDPOINT || storage.S3_REGION)) return { bucket };
    return { fault: 'needs S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY, and S3_ENDPOINT or S3_REGION to reach its bucket' };
  }
  if (text && !text.includes('://')) return { folder: resolve(text) };
  const url = /^https?:/.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  // Browsers are told this address, so it can hold no password.
  if (url && url.href === url.origin + url.pathname) return { url: url.href.replace(/\/?$/, '/') };
  return { fault: 'must be a folder, s3://bucket/prefix, or an http(s) URL without a user or a query' };
}

/** `PLACE` stands for every remote and `NAME=PLACE` for one, which wins. */
function entriesOf({ REMOTES_FROM }: Values): [name: string, place: string][] {
  const items = (REMOTES_FROM?.split(',') ?? []).map((item) => /^(?:([\w-]+)=)?(.*)$/s.exec(item.trim()) ?? []);
  return [
    ...items.flatMap(([, name, place = '']) => (name ? [] : REMOTE_NAMES.map((all): [string, string] => [all, place]))),
    ...items.flatMap(([, name, place = '']): [string, string][] => (name ? [[name, place]] : [])),
  ];
}
