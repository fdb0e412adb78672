import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { normalizeEmail } from '@stavelight/shared/contract';
import { type Config, readConfig } from '../config';
import { parseIssue } from '../features/newsletter';
import {
  ADMIN_USAGE,
  copyFilesToBucket,
  type OperatorRequest,
  parseAdminAction,
  readManifest,
  restore,
  runOperatorRequest,
  runStoreRequest,
} from '../features/operator';
import { loadSigner, openStorage } from '../open-services';
import { systemClock } from '../platform/clock';
import { sendControlRequest } from '../platform/data-folder/control';
import { findLockHolder } from '../platform/data-folder/lock';
import { hasEmbeddedDatabase } from '../platform/db/embedded';
import { migrate } from '../platform/db/migrate';
import { errorMessage } from '../platform/error-code';
import { startJobs } from '../platform/jobs';
import { createLog } from '../platform/log';
import { OperatorError } from '../platform/operator-error';
import { openS3Store } from '../platform/s3/store';

export async function admin(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(ADMIN_USAGE);
  parseAdminAction(args);
  console.log(await operate(readConfig(process.env), { command: 'admin', args }));
}

export async function backup(args: string[]): Promise<void> {
  console.log(await operate(readConfig(process.env), { command: 'backup', folder: folderArgument('backup', args) }));
}

export async function files([action, ...rest]: string[]): Promise<void> {
  if (rest.length > 0 || (action !== 'check' && action !== 'prune' && action !== 'copy-to-bucket'))
    throw new OperatorError('Usage: stavelight files check|prune|copy-to-bucket');
  const config = readConfig(process.env);
  if (action !== 'copy-to-bucket') return console.log(await operate(config, { command: 'files', action }));
  if (!config.s3) throw new OperatorError('Set S3_BUCKET and the other S3 settings to name the bucket.');
  console.log(await copyFilesToBucket(config.dataDir, await openS3Store(config.s3)));
}

export async function newsletter([file = '', audience, email, ...rest]: string[]): Promise<void> {
  if (rest.length > 0 || audience !== (email === undefined ? '--all' : '--to'))
    throw new OperatorError('Usage: stavelight newsletter FILE --to EMAIL|--all');
  const text = await readFile(file, 'utf8').catch((error) => {
    throw new OperatorError(`The issue cannot be read: ${errorMessage(error)}`);
  });
  const request = { command: 'newsletter', issue: parseIssue(text), trialTo: email && normalizeEmail(email) } as const;
  console.log(await operate(readConfig(process.env), request));
}

export async function restoreBackup(args: string[]): Promise<void> {
  const folder = folderArgument('restore', args);
  await readManifest(folder);
  const config = readConfig(process.env);
  const log = createLog(config.logging);
  const storage = await openStorage(config, log);
  try {
    const jobs = await startJobs(storage, log);
    console.log(await restore({ ...storage, jobs }, folder).finally(() => jobs.stop()));
  } finally {
    await storage.close();
  }
}

async function operate(config: Config, request: OperatorRequest): Promise<string> {
  if (!config.databaseUrl) {
    const holder = await findLockHolder(config.dataDir);
    if (holder) return sendControlRequest(holder, request);
    // A mistyped DATA_DIR must not yield a fine-looking backup of nothing.
    if (!hasEmbeddedDatabase(config.dataDir)) {
      throw new OperatorError(
        `There is no database in ${config.dataDir}. Set DATA_DIR or DATABASE_URL as for the server.`,
      );
    }
  }
  const log = createLog(config.logging);
  const storage = await openStorage(config, log);
  try {
    await migrate(storage.db);
    const deps = { ...storage, config, signer: await loadSigner(config), clock: systemClock };
    if (request.command !== 'newsletter') return await runStoreRequest(deps, request);
    const jobs = await startJobs(storage, log);
    return await runOperatorRequest({ ...deps, jobs }, request).finally(() => jobs.stop());
  } finally {
    await storage.close();
  }
}

function folderArgument(command: string, [folder, ...rest]: string[]): string {
  if (!folder || folder.startsWith('-') || rest.length > 0)
    throw new OperatorError(`Usage: stavelight ${command} FOLDER`);
  return resolve(folder);
}
