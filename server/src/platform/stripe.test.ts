import { startBillingStandIns } from '@stavelight/stand-ins/billing';
import { startOutageProxy } from '@stavelight/stand-ins/outage';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createStripe } from './stripe';

test('after Stripe has stayed silent, calls are refused at once for a moment', async () => {
  const standIns = await startBillingStandIns();
  const { STRIPE_SECRET_KEY, STAND_IN_STRIPE_URL } = standIns.stripe.settings;
  const proxy = await startOutageProxy(STAND_IN_STRIPE_URL);
  onTestFinished(() => proxy.close().then(() => standIns.close()));
  let nowMs = Date.now();
  const clock = { now: (offsetMs = 0) => new Date(nowMs + offsetMs) };
  const config = { secretKey: STRIPE_SECRET_KEY, standInOrigin: proxy.url };
  const stripe = await createStripe(config, clock, { error() {} }, 100);

  proxy.cut('silent');
  const refusal = { code: 'provider_unavailable' };
  await expect(stripe.use((client) => client.customers.create())).rejects.toMatchObject(refusal);
  const task = vi.fn(async () => 'tried');
  await expect(stripe.use(task)).rejects.toMatchObject(refusal);
  expect(task).not.toHaveBeenCalled();

  nowMs += 5000;
  expect(await stripe.use(task)).toBe('tried');
});
