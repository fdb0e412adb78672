import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../config';
import { contentSecurityPolicy } from '../http/content-security-policy';
import { REMOTE_NAMES } from './remotes';

const S3 = { S3_BUCKET: 'uploads', S3_REGION: 'eu-west-1', S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'key' };

test('the remotes that can be deployed are those that the shell loads', () => {
  const remotes = JSON.parse(readFileSync(new URL('../../../../shell/public/remotes.json', import.meta.url), 'utf8'));
  expect(REMOTE_NAMES).toEqual(Object.keys(remotes));
});

test('one place stands for every remote, and a named one wins in any order', () => {
  const REMOTES_FROM = 'tools=https://cdn.example.org/live, remotes, scanner=s3://front-end/live/';
  expect(readConfig({ ...S3, REMOTES_FROM }).remotes).toMatchObject({
    account: { folder: resolve('remotes') },
    tools: { url: 'https://cdn.example.org/live/' },
    scanner: { bucket: { bucket: 'front-end', prefix: 'live/', accessKeyId: 'id' } },
  });
});

test.each([
  ['tuner=/srv/remotes', 'must name remotes from account, marketing'],
  ['tools=', 'must be a folder'],
  ['ftp://example.org/', 'must be a folder'],
  ['https://me:hunter2@example.org/', 'must be a folder'],
  ['s3://Front End', 'must name a bucket'],
  ['s3://front-end', 'needs S3_ACCESS_KEY_ID'],
])('%s is refused', (REMOTES_FROM, fault) => {
  expect(() => readConfig({ REMOTES_FROM })).toThrow(`The setting REMOTES_FROM ${fault}`);
});

test('scripts may come from the hosts that were named, and no others', () => {
  const scripts = (env) => /script-src ([^;]*)/.exec(contentSecurityPolicy(readConfig(env)))[1];
  expect(scripts({ REMOTES_FROM: '/srv/remotes' })).toBe("'self' 'wasm-unsafe-eval'");
  expect(scripts({ REMOTES_FROM: 'https://cdn.example.org/live' })).toBe(
    "'self' https://cdn.example.org 'wasm-unsafe-eval'",
  );
});
