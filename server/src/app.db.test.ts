import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test, vi } from 'vitest';
import { sharedTestServer } from './testing/test-server';

const server = sharedTestServer();
const get = (path, headers) => fetch(server.origin + path, { headers });

beforeAll(async () => {
  const files = {
    'index.html': '<title>Shell</title>',
    'remotes.json': '{}',
    'remotes/scanner/assets/main.1234.js': 'plain',
    'remotes/scanner/assets/main.1234.js.gz': gzipSync('compressed ahead'),
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(server.services.config.dataDir, 'web', name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
});

test('the health check answers', async () => {
  expect((await get('/healthz')).status).toBe(200);
});

test.each(['/', '/music-sheet?id=a.b', '/blog/some-post/'])(
  '%s is the shell, uncached and under a strict policy',
  async (path) => {
    const response = await get(path);
    expect([response.status, await response.text()]).toEqual([200, '<title>Shell</title>']);
    expect(response.headers.get('cache-control')).toBe('no-cache');
    expect(response.headers.get('content-security-policy')).toMatch(
      /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
    );
  },
);

test('hashed files are cached for good and sent compressed to those who accept it', async () => {
  const path = '/remotes/scanner/assets/main.1234.js';
  const response = await get(path, { 'accept-encoding': 'gzip' });
  expect(await response.text()).toBe('compressed ahead');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(response.headers.get('vary')).toMatch(/accept-encoding/i);
  expect(await (await get(path, { 'accept-encoding': 'identity' })).text()).toBe('plain');
  expect((await get('/remotes.json')).headers.get('cache-control')).toBe('no-cache');
});

test.each([
  '/remotes/account/mf-manifest.json',
  '/sounds/fluid/0',
  '/api/v1/nothing',
  '/favicon.ico',
  '/assets/..%2f..%2fsecret',
])('%s is missing, and not the shell', async (path) => {
  const response = await get(path);
  expect([response.status, (await response.json()).code]).toEqual([404, 'not_found']);
});

test('a sheet is sent compressed and is never cached', async () => {
  const warn = vi.spyOn(process, 'emitWarning');
  const user = await server.signUp();
  const { headers } = await server.call('GET', `/musicsheets/${(await server.scan(user)).id}`, { as: user });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual(['gzip', 'no-store']);
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  { name: 'broken JSON', body: '{"email":', status: 400 },
  { name: 'an array', body: '[]', status: 400 },
  { name: 'no body', body: '', status: 400 },
  { name: 'a megabyte', body: JSON.stringify({ email: 'a'.repeat(1_000_000) }), status: 413 },
])('$name is refused with a sentence', async ({ body, status }) => {
  const answer = await server.call('POST', '/accounts/signin', {
    body,
    headers: { 'content-type': 'application/json' },
  });
  expect(answer).toMatchObject({ status, body: { error: expect.any(String) } });
  expect(server.errors).toEqual([]);
});
