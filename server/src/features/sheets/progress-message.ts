import type { ProgressMessage } from '@stavelight/shared/contract';
import type { SheetRow } from './access';

export const PROGRESS_COLUMNS = ['state', 'progress', 'seconds_left', 'error', 'error_message'] as const;
export type SheetProgress = Pick<SheetRow, (typeof PROGRESS_COLUMNS)[number]>;

/** `status` tells how the latest scan went, so a failed rescan is Failed although its sheet stays Completed. */
export function progressMessage(
  id: string,
  sheet: SheetProgress | undefined,
  remaining: number | null,
): ProgressMessage {
  const seconds = sheet?.seconds_left ?? null;
  return {
    id,
    status: sheet?.error ? 'Failed' : (sheet?.state ?? 'Deleted'),
    progress: sheet?.progress ?? 100,
    time_left_seconds: seconds,
    time_left_label: seconds === null ? '' : timeLabel(seconds),
    error: sheet?.error ?? null,
    error_message: sheet?.error_message ?? null,
    remaining,
  };
}

function timeLabel(seconds: number): string {
  return seconds <= 60 ? `${seconds} sec` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} min`;
}
