import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { whenChanged } from './when-changed.mjs';

test('a step runs again only after a change, a failure or the loss of its output', async () => {
  const root = mkdtempSync(join(tmpdir(), 'stavelight-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => writeFileSync(join(root, path), text);
  const step = { name: 'step', inputs: ['src'], output: 'out', root };
  async function runs() {
    let hasRun = false;
    await whenChanged(step, () => {
      hasRun = true;
      write('out', '');
    });
    return hasRun;
  }
  mkdirSync(join(root, 'src'));
  write('src/a.ts', 'one');
  expect([await runs(), await runs()]).toEqual([true, false]);

  write('src/a.test.ts', 'a test is no input');
  expect(await runs()).toBe(false);
  rmSync(join(root, 'out'));
  expect(await runs()).toBe(true);

  write('src/a.ts', 'two');
  await expect(whenChanged(step, () => Promise.reject(new Error('half built')))).rejects.toThrow('half built');
  write('src/a.ts', 'one');
  expect(await runs()).toBe(true);
});
