import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { checkConnection, useConnection } from './connection';

const probe = vi.fn();
const isOnline = (): boolean => useConnection.getState().online;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { onLine: true, serviceWorker: { controller: {} } });
  vi.stubGlobal('fetch', probe.mockReset().mockResolvedValue({}));
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a stored page is offline while the server is away, whatever the browser says, and notices its return', async () => {
  probe.mockRejectedValueOnce(new TypeError('refused'));
  await checkConnection();
  expect(isOnline()).toBe(false);
  await vi.runAllTimersAsync();
  expect(isOnline()).toBe(true);
  expect(probe).toHaveBeenCalledTimes(2);
});

test('a probe that fails late does not undo a later one that was answered', async () => {
  let fail: (error: Error) => void;
  probe.mockReturnValueOnce(new Promise((_, reject) => (fail = reject)));
  const hanging = checkConnection();
  await checkConnection();
  fail(new TypeError('timed out'));
  await hanging;
  expect(isOnline()).toBe(true);
});
