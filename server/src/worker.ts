import { deliverCode, forgetEndedSessions, forgetOldCodes } from './features/accounts';
import { deliverConfirmation, deliverIssue, forgetUnconfirmedReaders } from './features/newsletter';
import { sweepBilling, workOnBilling } from './features/payments';
import {
  abandonScan,
  eraseExpiredGuestScans,
  removeOrphanedFiles,
  runScan,
  type Scanner,
  sendReadyMail,
} from './features/sheets';
import { forgetExpiredLeases } from './platform/lease';
import { forgetOldEvents } from './platform/rate-limit';
import type { Services } from './platform/services';

export async function workOnScans(services: Services, scanner: Scanner, concurrency: number): Promise<void> {
  const timed: Scanner = async (input, options) => {
    const stopTimer = services.metrics.scanSeconds.startTimer();
    const result = await scanner(input, options);
    stopTimer({ outcome: 'error' in result ? result.error : 'Completed' });
    return result;
  };
  if (concurrency > 0)
    await services.jobs.work('scan', concurrency, (job, signal) => runScan(services, timed, job, signal));
}

/** The light jobs. They stay with the web server, so that a sign-in code never waits for a scan worker. */
export async function workOnChores(services: Services, origin: string): Promise<void> {
  const { jobs } = services;
  await jobs.work('send-code', 2, (job) => deliverCode(services, job));
  await jobs.work('send-sheet-ready', 1, (job) => sendReadyMail(services, origin, job));
  await jobs.work('send-newsletter-confirmation', 1, (job) => deliverConfirmation(services, origin, job));
  await jobs.work('send-newsletter', 1, (job) => deliverIssue(services, origin, job));
  await jobs.work('remove-files', 1, (job) => removeOrphanedFiles(services, job));
  await jobs.work('scan-abandoned', 1, (job) => abandonScan(services, job));
  await workOnBilling(services, origin);
}

/**
 * Hourly. Removes what has expired and queues what is due. No check relies on it: each compares times itself. Every
 * server runs it, so each step must be one that two can take at once.
 */
export async function sweep(services: Services): Promise<void> {
  await eraseExpiredGuestScans(services);
  await forgetOldCodes(services);
  await forgetEndedSessions(services);
  await forgetUnconfirmedReaders(services);
  await forgetOldEvents(services.db, services.clock);
  await forgetExpiredLeases(services.db);
  await sweepBilling(services);
}
