import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { testBucketSettings } from '../../testing/test-bucket';
import { startTestServer } from '../../testing/test-server';
import { publish, withdraw } from './publish';
import { openShelf } from './shelf';

const root = mkdtempSync(join(tmpdir(), 'stavelight-deploys-'));
const target = join(root, 'target');
const BUILT_IN = '/remotes/own/mf-manifest.json';
const { S3_BUCKET, S3_PREFIX } = testBucketSettings();
let server;

beforeAll(async () => {
  server = await startTestServer({
    REMOTES_FROM: S3_BUCKET ? `${target},tools=s3://${S3_BUCKET}/${S3_PREFIX}` : target,
  });
  const webDir = join(server.services.config.dataDir, 'web');
  mkdirSync(webDir, { recursive: true });
  writeFileSync(
    join(webDir, 'remotes.json'),
    JSON.stringify({ tools: BUILT_IN, account: BUILT_IN, scanner: BUILT_IN }),
  );
});

afterAll(async () => {
  await server?.stop();
  rmSync(root, { recursive: true });
});

function build(name, script) {
  const folder = mkdtempSync(join(root, 'build-'));
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'mf-manifest.json'), JSON.stringify({ name }));
  writeFileSync(join(folder, 'mf-stats.json'), '{}');
  writeFileSync(join(folder, 'assets/main.1a.js'), script);
  return folder;
}

const shelfOf = (name) => openShelf(server.services.config.remotes[name]);
const deploy = async (name, script) => (await publish(shelfOf(name), name, build(name, script))).version;

async function liveManifest(name) {
  server.skip(3000);
  return (await (await fetch(`${server.origin}/remotes.json`)).json())[name];
}

const fetchLive = async (name, path) => fetch(new URL(path, server.origin + (await liveManifest(name))));
const liveScript = async (name) => (await fetchLive(name, 'assets/main.1a.js')).text();

test(`deploys to a ${S3_BUCKET ? 'bucket' : 'folder'} go live, and are rolled back one by one`, async () => {
  expect(await liveManifest('tools')).toBe(BUILT_IN);
  await deploy('tools', 'one');
  const second = await deploy('tools', 'two');
  expect(await publish(shelfOf('tools'), 'tools', build('tools', 'two'))).toEqual({ version: second, isNew: false });
  expect(await liveScript('tools')).toBe('two');
  expect(await liveManifest('account')).toBe(BUILT_IN);
  expect((await fetchLive('tools', 'mf-stats.json')).status).toBe(404);

  await withdraw(shelfOf('tools'), 'tools', 'last');
  expect(await liveScript('tools')).toBe('one');
  const forOpenTabs = await fetch(`${server.origin}/deployed/tools/${second}/assets/main.1a.js`);
  expect(await forOpenTabs.text()).toBe('two');
  expect(forOpenTabs.headers.get('content-type')).toContain('text/javascript');
  expect(forOpenTabs.headers.get('cache-control')).toContain('immutable');

  await deploy('tools', 'three');
  await withdraw(shelfOf('tools'), 'tools', 'all');
  expect(await liveManifest('tools')).toBe(BUILT_IN);
  await expect(withdraw(shelfOf('tools'), 'tools', 'last')).rejects.toThrow('nothing was rolled back');
});

test('a deploy that is cut off, or is of the wrong build, changes nothing', async () => {
  await deploy('scanner', 'whole');
  const shelf = shelfOf('scanner');
  const filling = {
    ...shelf,
    write: (key, ...rest) =>
      key.endsWith('manifest.json') ? Promise.reject(new Error('full')) : shelf.write(key, ...rest),
  };
  await expect(publish(filling, 'scanner', build('scanner', 'half'))).rejects.toThrow('full');
  await expect(publish(shelf, 'scanner', build('tools', 'other'))).rejects.toThrow('no build of the scanner remote');
  expect(await liveScript('scanner')).toBe('whole');
});

test('a rollback to deleted files is refused, and a damaged list leaves the last version live', async () => {
  const first = await deploy('account', 'one');
  await deploy('account', 'two');
  rmSync(join(target, 'account', first), { recursive: true });
  await expect(withdraw(shelfOf('account'), 'account', 'last')).rejects.toThrow('are gone');
  expect(await liveScript('account')).toBe('two');

  writeFileSync(join(target, 'account/versions.json'), '{"format": 1, "vers');
  expect([await liveScript('account'), await liveScript('account')]).toEqual(['two', 'two']);
  expect(server.errors.splice(0)).toEqual([expect.stringContaining('account/versions.json is damaged')]);
  await expect(deploy('account', 'three')).rejects.toThrow('is damaged');
});

test('only the files of a version are served', async () => {
  const version = await deploy('training', 'one');
  writeFileSync(join(root, 'private.txt'), 'private');
  const { port } = new URL(server.origin);
  // Unlike fetch, this sends the path as it is written.
  const status = (path) =>
    new Promise((done) => get({ host: '127.0.0.1', port, path }, (r) => done(r.resume().statusCode)));
  for (const path of ['../../../private.txt', '..%2f..%2f..%2fprivate.txt', 'assets', 'assets/main.1a.js/x.js', '']) {
    expect([403, 404], path).toContain(await status(`/deployed/training/${version}/${path}`));
  }
});
