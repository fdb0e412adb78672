import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { ApiError, LIMITS, type SheetPage } from '@stavelight/shared/contract';
import pLimit from 'p-limit';
import { ChildFailure, runInChild, scriptBeside } from '../../platform/child/run-in-child';
import type { Services } from '../../platform/services';
import type { SheetRow } from './access';
import { removeOrphanedFiles, storagePrefix } from './delete-sheet';
import type { PageInput, PageOutput } from './page-process';
import { listFiles } from './read-sheets';

const TIMEOUT_SECONDS = 60;
const twoAtATime = pLimit(2);
/** By storage key, so that two requests for one page wait for one process. */
const underWay = new Map<string, Promise<SheetPage>>();

/** A scanned page as a picture that any browser shows. It is drawn when first asked for, and then kept. */
export async function getPagePicture(deps: Services, sheet: SheetRow, number: number): Promise<SheetPage> {
  const key = `${storagePrefix(sheet.id)}/page-${number}`;
  const picture = underWay.get(key) ?? readOrDraw(deps, sheet, number, key).finally(() => underWay.delete(key));
  underWay.set(key, picture);
  return picture;
}

async function readOrDraw(deps: Services, sheet: SheetRow, number: number, key: string): Promise<SheetPage> {
  const kept = await deps.files.read(key).then(json, () => undefined);
  if (kept) return kept as SheetPage;
  const picture = await twoAtATime(() => draw(deps, sheet, number));
  // A full disk costs only the time to draw it again.
  await deps.files.put(key, Readable.from([Buffer.from(JSON.stringify(picture))])).catch((error: unknown) => {
    deps.log.error(`A page picture could not be kept. ${String(error)}`);
  });
  // The sheet may have been deleted in the meantime.
  await removeOrphanedFiles(deps, { sheetId: sheet.id });
  return picture;
}

/** In a child process with the scan's memory limit, because it decodes a stranger's file. */
async function draw({ db, files, config }: Services, sheet: SheetRow, number: number): Promise<SheetPage> {
  const noSuchPage = new ApiError('not_found', 'This sheet has no such page.');
  const uploads = await listFiles(db, sheet.id);
  const isPdf = uploads[0]?.format === 'pdf';
  const file = uploads[isPdf ? 0 : number - 1];
  if (!file || number < 1 || number > LIMITS.maxPages) throw noSuchPage;

  const script = scriptBeside(import.meta.url, 'page-process');
  const limits = { timeoutSeconds: TIMEOUT_SECONDS, memoryMb: config.scan.memoryMb };
  const outcome = await files
    .withLocalPaths([file.storage_key], ([path = '']) =>
      runInChild<PageInput, PageOutput>(script, { name: file.name, path, number: isPdf ? number : 1 }, limits),
    )
    .catch((error: unknown): PageOutput => {
      if (!(error instanceof ChildFailure) || error.reason === 'crash') throw error;
      return { failure: `Drawing it takes more ${error.reason} than the server allows.` };
    });
  if (!outcome) throw noSuchPage;
  if ('failure' in outcome) throw new ApiError('wrong_state', `This page cannot be shown. ${outcome.failure}`);
  return outcome;
}
