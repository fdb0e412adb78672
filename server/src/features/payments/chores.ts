import type { Services } from '../../platform/services';
import { forgetCustomer } from './account-data';
import { forgetHandledEvents } from './events';
import { sendPush } from './send-push';
import { traceCharge } from './stripe/webhook';
import { queueReconciliation, syncBilling } from './sync';
import { queueTrialReminders, sendTrialReminder } from './trial-reminder';

/** Each worker polls, so none is started for a service that is not set up. */
export async function workOnBilling(services: Services, origin: string): Promise<void> {
  const { jobs, stripe, revenueCat, pusher } = services;
  if (pusher) await jobs.work('send-push', 1, (job) => sendPush(services, job));
  if (stripe) await jobs.work('trace-charge', 1, (job) => traceCharge(services, job));
  if (!stripe && !revenueCat) return;
  await jobs.work('sync-billing', 2, (job) => syncBilling(services, job));
  await jobs.work('reconcile-billing', 1, (job) => syncBilling(services, job));
  await jobs.work('send-trial-reminder', 1, (job) => sendTrialReminder(services, origin, job));
  await jobs.work('forget-customer', 1, (job) => forgetCustomer(services, job));
}

export async function sweepBilling(services: Services): Promise<void> {
  await queueTrialReminders(services);
  await queueReconciliation(services);
  await forgetHandledEvents(services);
}
