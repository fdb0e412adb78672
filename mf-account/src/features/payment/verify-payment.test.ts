import { ApiError } from '@stavelight/shared/contract';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { verifyPayment } from './verify-payment';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

/** Each poll fails with the next code, and succeeds when they have run out. */
async function poll(codes, abortAfter?) {
  const times = [];
  const leaving = new AbortController();
  const verdict = verifyPayment(async () => {
    const code = codes[times.push(Date.now()) - 1];
    if (times.length === abortAfter) leaving.abort();
    if (code) throw new ApiError(code, '');
  }, leaving.signal);
  await vi.runAllTimersAsync();
  return { isPaid: await verdict, times };
}

test('a payment that is late, or a provider that is down, is asked about again', async () => {
  expect(await poll(['payment_pending', 'provider_unavailable', 'network'])).toEqual({
    isPaid: true,
    times: [0, 1200, 2600, 4200],
  });
});

test('it gives up after ten polls', async () => {
  const { isPaid, times } = await poll(Array(20).fill('payment_pending'));
  expect({ isPaid, polls: times.length }).toEqual({ isPaid: false, polls: 10 });
});

test.each(['payment_failed', 'not_found'])('%s is final', async (code) => {
  expect(await poll([code])).toEqual({ isPaid: false, times: [0] });
});

test('leaving the page ends the polling', async () => {
  expect((await poll(Array(20).fill('payment_pending'), 2)).times).toHaveLength(2);
});
