import { sheetPath } from '@stavelight/shared/contract';
import { scanErrorKey } from '@stavelight/shared/i18n';
import {
  bus,
  dismissFlash,
  flash,
  refreshStatus,
  SCAN_FLASH_TOPIC,
  updateScan,
  useScan,
} from '@stavelight/shared/runtime';
import { type ScanNews, watchProgress } from './progress-socket';

const MAX_RUNNING_PERCENT = 99;
const SCAN_ERROR_FLASH_MS = 15_000;

/** Holds the progress socket for this scan. Returns the function that lets go of it. */
export function followProgress(sheetId: string): () => void {
  return watchProgress(sheetId, (news) => receive(sheetId, news));
}

function receive(sheetId: string, news: ScanNews): void {
  if (news.status === 'InProgress') {
    const percent = Math.min(Math.round(news.progress), MAX_RUNNING_PERCENT);
    updateScan({ percent, secondsLeft: news.time_left_seconds });
    return;
  }

  // A failed rescan leaves the sheet Completed, with its last good score and an error.
  const failed = news.status === 'Failed' || news.error !== null;
  const outcome = news.status === 'Deleted' ? 'deleted' : failed ? 'failed' : 'completed';
  const watched = useScan.getState().watchedSheetId === sheetId;
  const link = (labelKey: string) => (watched ? undefined : { labelKey, to: sheetPath(sheetId) });

  dismissFlash(SCAN_FLASH_TOPIC);
  if (outcome === 'completed') {
    flash({ tone: 'success', topic: SCAN_FLASH_TOPIC, key: 'common:flash.scan-ready', link: link('common:scan.open') });
  }
  if (outcome === 'failed') {
    flash({
      tone: 'error',
      topic: SCAN_FLASH_TOPIC,
      key: scanErrorKey(news.error),
      link: link('common:scan.details'),
      durationMs: SCAN_ERROR_FLASH_MS,
    });
  }

  useScan.setState({ scan: undefined });
  bus.emit('scan:finished', { sheetId, outcome });
  void refreshStatus();
}
