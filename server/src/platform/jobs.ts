import type { Language } from '@stavelight/shared/contract';
import { sql } from 'kysely';
import { fromKysely, PgBoss, type Queue } from 'pg-boss';
import type { Database } from './db/open-database';
import type { Db } from './db/schema';
import type { Provider } from './db/tables/payments';
import { errorMessage } from './error-code';
import type { Log } from './log';
import type { PushMessage } from './push';

export interface ScanJob {
  sheetId: string;
  scanId: string;
}

export interface BillingJob {
  userId: string;
  provider: Provider;
}

export interface CustomerJob {
  provider: Provider;
  customerId: string;
}

export interface PushJob {
  message: PushMessage;
  /** After this it is not worth sending. */
  staleAt: string;
}

export interface NewsletterJob {
  issueId: string;
  readerId: string;
}

interface JobData {
  scan: ScanJob;
  /** A scan whose worker died every time it tried. */
  'scan-abandoned': ScanJob;
  'send-code': { codeId: string; language?: Language };
  'send-sheet-ready': { sheetId: string };
  'remove-files': { sheetId: string };
  'sync-billing': BillingJob;
  /** The same work in a queue of its own, so that a buyer never waits behind the daily round. */
  'reconcile-billing': BillingJob;
  'trace-charge': { chargeId: string };
  'send-trial-reminder': BillingJob;
  'forget-customer': CustomerJob;
  'send-push': PushJob;
  'send-newsletter-confirmation': { readerId: string };
  'send-newsletter': NewsletterJob;
}
type QueueName = keyof JobData;

/** A running job renews its lease. When its process dies, the job runs again within about this time plus 10 s. */
const LEASE_SECONDS = 20;
const PATIENT = { retryLimit: 12, retryDelay: 5, retryBackoff: true, retryDelayMax: 3600 };

// A dead-letter queue has to exist before the queue that names it.
const QUEUES: Record<QueueName, Omit<Queue, 'name'>> = {
  'scan-abandoned': PATIENT,
  scan: { retryLimit: 4, expireInSeconds: 2 * 3600, deadLetter: 'scan-abandoned' },
  'send-code': { retryLimit: 60, retryDelay: 10 },
  'send-sheet-ready': PATIENT,
  'remove-files': PATIENT,
  'sync-billing': PATIENT,
  'reconcile-billing': PATIENT,
  'trace-charge': PATIENT,
  'send-trial-reminder': { ...PATIENT, retryLimit: 48 },
  'forget-customer': { ...PATIENT, retryLimit: 200 },
  'send-push': PATIENT,
  'send-newsletter-confirmation': PATIENT,
  'send-newsletter': PATIENT,
};

export interface Jobs {
  /** Given a transaction, the job exists only if that commits. */
  enqueue<Name extends QueueName>(db: Db, name: Name, data: JobData[Name], delaySeconds?: number): Promise<void>;
  /** A handler may run twice for one job. Its signal aborts when the job is no longer its own. */
  work<Name extends QueueName>(
    name: Name,
    concurrency: number,
    handler: (data: JobData[Name], signal: AbortSignal) => Promise<void>,
  ): Promise<void>;
  /** Takes no more jobs, and resolves once the running ones have ended. Jobs can still be queued. */
  drain(): Promise<void>;
  /** Interrupts running jobs and puts them back in their queues. */
  stop(): Promise<void>;
}

export async function startJobs(database: Database, log: Log): Promise<Jobs> {
  const boss = new PgBoss({
    ...database.queueOptions,
    schedule: false,
    useListenNotify: true,
    superviseIntervalSeconds: 5,
    monitorIntervalSeconds: 5,
    openTelemetry: { enabled: false },
  });
  boss.on('error', (error) => log.error(`The job queue reports: ${errorMessage(error)}`));
  await boss.start();
  for (const [name, options] of Object.entries(QUEUES)) {
    await boss.createQueue(name, { heartbeatSeconds: LEASE_SECONDS, notify: true, ...options });
  }
  if (database.isEmbedded) await releaseLeases(boss, database.db);

  return {
    async enqueue(db, name, data, delaySeconds) {
      await boss.send(name, data, { db: fromKysely(db), ...(delaySeconds && { startAfter: delaySeconds }) });
    },
    async work(name, concurrency, handler) {
      const options = {
        localConcurrency: concurrency,
        heartbeatRefreshSeconds: LEASE_SECONDS / 4,
        pollingIntervalSeconds: 2,
        notifyPollingIntervalSeconds: 2,
      };
      const workerId: string = await boss.work<JobData[typeof name]>(name, options, async (jobs) => {
        try {
          for (const job of jobs) await handler(job.data, job.signal);
        } catch (error) {
          if (!jobs[0]?.signal.aborted)
            log.error(`A "${name}" job failed and will be tried again: ${errorMessage(error)}`);
          throw error;
        } finally {
          // Without this, a worker with a backlog would rest for a polling interval after every job.
          setImmediate(() => boss.notifyWorker(workerId));
        }
      });
    },
    async drain() {
      await Promise.all(Object.keys(QUEUES).map((name) => boss.offWork(name, { wait: true })));
    },
    stop: () => boss.stop({ graceful: false }),
  };
}

/** Nobody else can hold a job of an embedded database, so there is no need to wait for leases to run out. */
async function releaseLeases(boss: PgBoss, db: Db): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from pgboss.job where state = 'active'`.execute(db);
  for (const job of rows) await boss.fail(job.name, job.id, { message: 'The server stopped during this job.' });
}
