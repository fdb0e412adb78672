import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config';
import { type Clock, systemClock } from './platform/clock';
import { type FolderLock, lockDataFolder } from './platform/data-folder/lock';
import { loadGeneratedSecret } from './platform/data-folder/secret';
import { migrate } from './platform/db/migrate';
import { type Database, openDatabase } from './platform/db/open-database';
import { errorMessage } from './platform/error-code';
import { createDiskStore, type FileStore } from './platform/files';
import { startJobs } from './platform/jobs';
import { createLog, type Log } from './platform/log';
import { createSmtpMailer } from './platform/mail';
import { createHealth } from './platform/monitoring/health';
import { createMetrics, measuredJobs } from './platform/monitoring/metrics';
import { OperatorError } from './platform/operator-error';
import { createPusher } from './platform/push';
import { createRevenueCat } from './platform/revenue-cat';
import { openS3Store } from './platform/s3/store';
import type { Services } from './platform/services';
import { createSigner, type Signer } from './platform/signer';
import { createStripe } from './platform/stripe';

export interface Storage extends Database {
  files: FileStore;
  /** Held while the database is embedded. */
  lock: FolderLock | undefined;
  close(): Promise<void>;
}

/** The database, not yet migrated, and the uploaded files. */
export async function openStorage(config: Config, log: Log): Promise<Storage> {
  if (!config.databaseUrl || !config.s3) await makeDataFolder(config.dataDir);
  const files = config.s3 ? await openS3Store(config.s3) : createDiskStore(join(config.dataDir, 'files'));
  const lock = config.databaseUrl ? undefined : await lockDataFolder(config.dataDir);
  const database = await undoOnFailure(openDatabase(config, log), () => lock?.release());
  return {
    ...database,
    lock,
    files,
    async close() {
      await database.close();
      await lock?.release();
    },
  };
}

async function makeDataFolder(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error) => {
    throw new OperatorError(`The folder in DATA_DIR cannot be used: ${errorMessage(error)}`);
  });
}

export async function loadSigner({ secret, dataDir }: Config): Promise<Signer> {
  if (!secret) await makeDataFolder(dataDir);
  return createSigner(secret ?? (await loadGeneratedSecret(dataDir)));
}

export interface OpenServices extends Services, Pick<Storage, 'lock' | 'vacuum' | 'close'> {}

export async function openServices(config: Config, options: { clock?: Clock; log?: Log } = {}): Promise<OpenServices> {
  const { clock = systemClock, log = createLog(config.logging) } = options;
  const storage = await openStorage(config, log);
  const { db, files, lock } = storage;

  async function open(): Promise<OpenServices> {
    const signer = await loadSigner(config);
    const { stripe, revenueCat } = config.billing;
    const outside = {
      mailer: config.smtpUrl ? createSmtpMailer(config.smtpUrl, sender(config)) : undefined,
      stripe: stripe && (await createStripe(stripe, clock, log)),
      revenueCat: revenueCat && createRevenueCat(revenueCat, log),
      pusher: config.push && createPusher(config.push, clock),
    };
    await migrate(db);
    const metrics = createMetrics();
    const jobs = measuredJobs(await startJobs(storage, log), metrics);
    const close = (): Promise<void> => jobs.stop().finally(() => storage.close());
    return {
      config,
      clock,
      log,
      metrics,
      health: createHealth(storage),
      db,
      files,
      signer,
      ...outside,
      jobs,
      lock,
      vacuum: () => storage.vacuum(),
      close,
    };
  }
  return undoOnFailure(open(), () => storage.close());
}

export async function undoOnFailure<Result>(
  attempt: Promise<Result>,
  undo: () => Promise<void> | undefined,
): Promise<Result> {
  try {
    return await attempt;
  } catch (error) {
    await undo();
    throw error;
  }
}

function sender({ mailFrom, publicUrl }: Config): string {
  return mailFrom ?? `Stavelight <no-reply@${publicUrl ? new URL(publicUrl).hostname : 'stavelight.localhost'}>`;
}
