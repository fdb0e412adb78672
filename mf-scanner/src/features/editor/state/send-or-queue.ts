import { ApiError, type Sheet } from '@stavelight/shared/contract';
import { isUnreachable, queueEdit, saveSheet, sendWaitingEdits, waitingEdits } from '@stavelight/shared/offline';
import { toRequest } from './editor-store';
import type { Version } from './version';

/** A save that arrives after all does no harm: the server adds no revision for its repetition. */
const PATIENCE_MS = 10_000;

/** The saved sheet, or undefined if the save waits on this device. Rejects if it is refused or cannot be kept. */
export async function sendOrQueue(sheet: Sheet, version: Version, baseRevision: number): Promise<Sheet | undefined> {
  const changes = toRequest(version, baseRevision);
  const shown = { score: version.score, abc_notation: changes.abc_notation ?? null };
  const queue = (): Promise<boolean> =>
    queueEdit({ sheetId: sheet.id, title: sheet.title, baseRevision, changes, shown });

  // It must not overtake an earlier one.
  if ((await waitingEdits(sheet.id)).length > 0 && (await queue())) return void sendWaitingEdits();

  const sending = saveSheet(sheet.id, changes);
  try {
    return await inTime(sending);
  } catch (error) {
    if (isUnreachable(error) && (await queue())) return undefined;
    return sending;
  }
}

function inTime(sending: Promise<Sheet>): Promise<Sheet> {
  return new Promise((resolve, reject) => {
    sending.then(resolve, reject);
    setTimeout(() => reject(new ApiError('network', 'The server did not answer.')), PATIENCE_MS);
  });
}
