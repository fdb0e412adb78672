import { randomUUID } from 'node:crypto';
import { ApiError, findImportProblem, type ImportResponse, importFormat } from '@stavelight/shared/contract';
import type { FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { ChildFailure, runInChild, scriptBeside } from '../../platform/child/run-in-child';
import { spendHourly } from '../../platform/rate-limit';
import type { Services } from '../../platform/services';
import { acceptUpload } from './accept-upload';
import type { ScoreFileReading } from './read-score-file';
import type { ReceivedFile } from './receive-upload';
import { addRevision } from './revisions';
import { usableTitle } from './titles';

const RULES = {
  findProblem: findImportProblem,
  formatOf: importFormat,
  sentences: {
    unsupported_type: 'Only MusicXML, MXL and ABC files can be imported.',
    too_many_files: 'Import one file at a time.',
  },
};
const READ_LIMITS = { timeoutSeconds: 60, memoryMb: 1024 };
const IMPORTS_PER_USER_HOUR = 300;
const twoAtATime = pLimit(2);

/** Makes a finished sheet of a score file. It takes neither a scan nor the scan slot. */
export async function importSheet(
  deps: Services,
  userId: string | undefined,
  request: FastifyRequest,
): Promise<ImportResponse> {
  if (userId) {
    const limit = { key: `imports-by:${userId}`, max: IMPORTS_PER_USER_HOUR };
    const refusal = 'Too many files were imported in the last hour.';
    await deps.db.transaction().execute((tx) => spendHourly(tx, deps.clock, limit, refusal));
  }

  let warnings: string[] = [];
  const response = await acceptUpload(
    deps,
    userId,
    request,
    RULES,
    async ({ files, title: given, isTitleProvisional }) => {
      const reading = await read(deps, files[0] as ReceivedFile);
      const title = (isTitleProvisional && usableTitle(reading.score.title)) || given;
      const score = { ...reading.score, title: reading.score.title ?? title };
      warnings = reading.warnings;
      return async (tx, insertSheet) => {
        const id = await insertSheet({
          title,
          origin: 'import',
          state: 'Completed',
          progress: 100,
          revision: 1,
          scan_id: randomUUID(),
        });
        await addRevision(deps, tx, id, { source: 'import', score, abcText: reading.abcText });
      };
    },
  );
  return { ...response, warnings };
}

/** In a child process: a large score, or a few hostile bytes, would hold up every other request. */
async function read({ files, log }: Services, file: ReceivedFile): Promise<ScoreFileReading & { ok: true }> {
  const script = scriptBeside(import.meta.url, 'import-process');
  const reading = await files
    .withLocalPaths([file.storageKey], ([path]) =>
      twoAtATime(() => runInChild<string, ScoreFileReading>(script, path as string, READ_LIMITS)),
    )
    .catch((error): ScoreFileReading => {
      if (!(error instanceof ChildFailure)) throw error;
      if (error.reason !== 'crash')
        return { ok: false, error: `It takes more ${error.reason} than the server allows.` };
      log.error(`An import failed. ${error.message}`);
      return { ok: false, error: 'It holds music that cannot be written down here.' };
    });
  if (!reading.ok) throw new ApiError('unreadable_score', `"${file.name}" could not be imported. ${reading.error}`);
  return reading;
}
