import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS, SECOND_MS } from '../../platform/clock';
import type { Db, Tx } from '../../platform/db/schema';
import type { ScanJob } from '../../platform/jobs';
import { isStorageDown } from '../../platform/s3/storage-error';
import type { Services } from '../../platform/services';
import { refundScan } from '../accounts';
import { findSheet, lockSheet, type SheetRow } from './access';
import { listFiles } from './read-sheets';
import { addRevision } from './revisions';
import type { ScanFailure, Scanner, ScanSuccess } from './scanner';
import { hasProvisionalTitle, usableTitle } from './titles';

const SAVE_INTERVAL_MS = 250;
const STORAGE_PATIENCE_MS = 2 * MINUTE_MS;
const STORAGE_PAUSE_MS = 2 * SECOND_MS;
/** Before this share of the work, an estimate of the time left would be a guess. */
const MIN_FRACTION_FOR_ESTIMATE = 0.1;

/** The `scan` job. It may run twice, or after its sheet was deleted; only a scan that is still awaited counts. */
export async function runScan(deps: Services, scanner: Scanner, job: ScanJob, jobSignal: AbortSignal): Promise<void> {
  const sheet = await findAwaitingSheet(deps.db, job);
  if (!sheet) return;
  const files = await listFiles(deps.db, sheet.id);
  const progress = trackProgress(deps, job);
  const signal = AbortSignal.any([jobSignal, progress.unwanted]);
  try {
    const keys = files.map((file) => file.storage_key);
    const outcome = await withFetchedFiles(deps, keys, signal, (paths) => {
      const inputs = files.map(({ name }, index) => ({ name, path: paths[index] as string }));
      return scanner(
        { title: sheet.title, prefersPrintedTitle: hasProvisionalTitle(sheet), files: inputs },
        { signal, onProgress: progress.report },
      );
    });
    if ('error' in outcome) await failScan(deps, job, outcome);
    else await completeScan(deps, job, outcome, progress.elapsedSeconds());
  } catch (error) {
    if (!progress.unwanted.aborted) throw error;
  } finally {
    progress.stop();
  }
}

/** The `scan-abandoned` job. */
export function abandonScan(deps: Services, job: ScanJob): Promise<void> {
  return failScan(deps, job, {
    error: 'ProcessingError',
    message: 'The scan was interrupted too many times. Scan it again.',
  });
}

/** Queues a job for every unfinished scan, after a restore: a backup holds no jobs. */
export async function requeueUnfinishedScans({ db, jobs }: Pick<Services, 'db' | 'jobs'>): Promise<void> {
  const sheets = await db.selectFrom('sheets').select(['id', 'scan_id']).where('state', '=', 'InProgress').execute();
  for (const sheet of sheets) await jobs.enqueue(db, 'scan', { sheetId: sheet.id, scanId: sheet.scan_id });
}

/** Waits out a short outage of the storage, in which every queued scan would otherwise use up its tries at once. */
async function withFetchedFiles<Result>(
  { files, clock }: Services,
  keys: string[],
  signal: AbortSignal,
  task: (paths: string[]) => Promise<Result>,
): Promise<Result> {
  const deadline = clock.now(STORAGE_PATIENCE_MS);
  for (;;) {
    try {
      return await files.withLocalPaths(keys, task);
    } catch (error) {
      if (!isStorageDown(error) || clock.now() > deadline) throw error;
      await sleep(STORAGE_PAUSE_MS, undefined, { signal });
    }
  }
}

function completeScan(deps: Services, job: ScanJob, result: ScanSuccess, seconds: number): Promise<void> {
  return settle(deps, job, async (tx, sheet) => {
    const { id } = sheet;
    const { modelName } = result;
    const title = (hasProvisionalTitle(sheet) && usableTitle(result.score.title)) || sheet.title;
    const score = { ...result.score, title: result.score.title ?? title };
    const revision = await addRevision(deps, tx, id, { source: 'scan', score, modelName });
    await tx
      .updateTable('sheets')
      .set({
        state: 'Completed',
        title,
        provisional_title: null,
        progress: 100,
        seconds_left: null,
        revision,
        model_name: modelName,
        processing_seconds: Math.round(10 * seconds) / 10,
        skipped_pages: JSON.stringify(result.skippedPages),
      })
      .where('id', '=', id)
      .execute();
    if (deps.mailer) await deps.jobs.enqueue(tx, 'send-sheet-ready', { sheetId: id });
  });
}

/** A sheet that already has a score keeps it, and stays Completed. */
function failScan(deps: Services, job: ScanJob, { error, message }: ScanFailure): Promise<void> {
  return settle(deps, job, async (tx, sheet) => {
    await refundScan(tx, job.scanId);
    const state = sheet.revision === null ? 'Failed' : 'Completed';
    await tx
      .updateTable('sheets')
      .set({ state, progress: 100, seconds_left: null, error, error_message: message })
      .where('id', '=', sheet.id)
      .execute();
  });
}

function settle({ db }: Services, job: ScanJob, write: (tx: Tx, sheet: SheetRow) => Promise<void>): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockSheet(tx, job.sheetId);
    const sheet = await findAwaitingSheet(tx, job);
    if (sheet) await write(tx, sheet);
  });
}

async function findAwaitingSheet(db: Db, { sheetId, scanId }: ScanJob): Promise<SheetRow | undefined> {
  const sheet = await findSheet(db, sheetId);
  return sheet?.state === 'InProgress' && sheet.scan_id === scanId ? sheet : undefined;
}

interface ProgressTracker {
  report: (fraction: number) => void;
  /** Aborts once the sheet no longer waits for this scan. */
  unwanted: AbortSignal;
  elapsedSeconds(): number;
  stop(): void;
}

function trackProgress({ db, clock }: Services, { sheetId, scanId }: ScanJob): ProgressTracker {
  const startMs = clock.now().getTime();
  const elapsedSeconds = (): number => (clock.now().getTime() - startMs) / SECOND_MS;
  const unwanted = new AbortController();
  let latest: Pick<SheetRow, 'progress' | 'seconds_left'> = { progress: 1, seconds_left: null };
  let isSaving = false;

  async function save(): Promise<void> {
    const { numUpdatedRows } = await db
      .updateTable('sheets')
      .set(latest)
      .where('id', '=', sheetId)
      .where('scan_id', '=', scanId)
      .where('state', '=', 'InProgress')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) unwanted.abort();
  }

  const timer = setInterval(() => {
    if (isSaving) return;
    isSaving = true;
    // A lost update costs nothing: the next one replaces it.
    void save()
      .catch(() => {})
      .finally(() => (isSaving = false));
  }, SAVE_INTERVAL_MS);

  return {
    unwanted: unwanted.signal,
    elapsedSeconds,
    stop: () => clearInterval(timer),
    report(fraction) {
      const secondsLeft = Math.max(1, Math.ceil((elapsedSeconds() * (1 - fraction)) / fraction));
      latest = {
        progress: Math.min(99, Math.max(latest.progress, Math.round(100 * fraction))),
        seconds_left: fraction < MIN_FRACTION_FOR_ESTIMATE ? null : secondsLeft,
      };
    },
  };
}
