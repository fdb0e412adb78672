import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../testing/temporary-folder';
import { answerControlRequests, sendControlRequest } from './control';
import { findLockHolder, lockDataFolder } from './lock';

test.each(['data', 'a-path-too-long-for-a-socket-'.repeat(5)])(
  '%s has one holder until it is released',
  async (name) => {
    const folder = join(await temporaryFolder(), name);
    await mkdir(folder);
    const lock = await lockDataFolder(folder);
    await expect(lockDataFolder(folder)).rejects.toThrow(`in use by process ${process.pid}`);
    await lock.release();
    await (await lockDataFolder(folder)).release();
    expect(await readdir(folder)).toEqual([]);
  },
);

test('of ten contenders at once, at most one wins', async () => {
  const folder = await temporaryFolder();
  const results = await Promise.allSettled(Array.from({ length: 10 }, () => lockDataFolder(folder)));
  const winners = results.filter(({ status }) => status === 'fulfilled');
  for (const { value } of winners) await value.release();
  expect(winners.length).toBeLessThanOrEqual(1);
});

test("a dead process's lock is taken over, even when its id has been reused", async () => {
  const folder = await temporaryFolder();
  await writeFile(
    join(folder, '0123456789ab.lock'),
    JSON.stringify({ pid: process.pid, socketPath: join(folder, 'gone.sock') }),
  );
  await (await lockDataFolder(folder)).release();
  expect(await readdir(folder)).toEqual([]);
});

test('the holder takes requests from those who can read its lock file', async () => {
  const folder = await temporaryFolder();
  const lock = await lockDataFolder(folder);
  onTestFinished(() => lock.release());
  const holder = await findLockHolder(folder);
  await expect(sendControlRequest(holder, 'early')).rejects.toThrow('takes no commands now');

  answerControlRequests(lock, async (word) => word.toUpperCase());
  expect(await sendControlRequest(holder, 'forte')).toBe('FORTE');
  await expect(sendControlRequest(holder, 7)).rejects.toThrow('not a function');
  await expect(sendControlRequest({ ...holder, token: 'guess' }, 'forte')).rejects.toThrow('does not match');
});
