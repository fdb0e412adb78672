import { randomUUID } from 'node:crypto';
import { findUploadProblem, type UploadResponse, uploadFormat } from '@stavelight/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../../platform/services';
import { acceptUpload } from './accept-upload';
import { assertMayScan, claimScanSlot } from './scan-slot';

const RULES = { findProblem: findUploadProblem, formatOf: uploadFormat };

/** Takes pages, and queues their scan. */
export async function uploadSheet(
  deps: Services,
  userId: string | undefined,
  request: FastifyRequest,
): Promise<UploadResponse> {
  // Refuse before taking in up to 200 MB. The transaction has the last word.
  if (userId) await assertMayScan(deps, deps.db, userId);

  return acceptUpload(
    deps,
    userId,
    request,
    RULES,
    async ({ title, isTitleProvisional }) =>
      async (tx, insertSheet) => {
        const scanId = randomUUID();
        if (userId) await claimScanSlot(deps, tx, { userId, scanId });
        const provisional_title = isTitleProvisional ? title : null;
        const sheetId = await insertSheet({ title, provisional_title, state: 'InProgress', scan_id: scanId });
        await deps.jobs.enqueue(tx, 'scan', { sheetId, scanId });
      },
  );
}
