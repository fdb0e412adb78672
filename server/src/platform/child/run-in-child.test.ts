import { expect, test, vi } from 'vitest';
import { runInChild } from './run-in-child';

const SCRIPT = new URL('../../testing/misbehaving-child.ts', import.meta.url);
const run = (behaviour, options) => runInChild(SCRIPT, behaviour, { timeoutSeconds: 100, memoryMb: 400, ...options });

test('the child reports, answers, learns no secret and is gone afterwards', async () => {
  vi.stubEnv('SECRET', 'not for children');
  const pids = [];
  const environment = await run('answer', { onProgress: (pid) => pids.push(pid) });
  expect(environment).toHaveProperty('PATH');
  expect(environment).not.toHaveProperty('SECRET');
  expect(() => process.kill(pids[0], 0)).toThrow('ESRCH');
});

test('a background child has a low priority', async () => {
  expect(await run('priority', { isBackground: true })).toBeGreaterThanOrEqual(10);
});

test('a child that hangs is stopped at the time limit', async () => {
  await expect(run('hang', { timeoutSeconds: 1 })).rejects.toMatchObject({ reason: 'time' });
});

test('a child that takes native memory is stopped at the memory limit', async () => {
  await expect(run('hoard')).rejects.toMatchObject({ reason: 'memory' });
});

test('a crash comes with what the child wrote', async () => {
  await expect(run('throw')).rejects.toMatchObject({
    reason: 'crash',
    message: expect.stringContaining('The decoder broke.'),
  });
});

test('aborting stops a running child', async () => {
  const abort = new AbortController();
  await expect(run('hang', { signal: abort.signal, onProgress: () => abort.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});
