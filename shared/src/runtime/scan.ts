import { create } from 'zustand';
import { bus } from './bus';

export interface RunningScan {
  sheetId: string;
  /** 0 to 99: only a finished scan is at 100. */
  percent: number;
  secondsLeft: number | null;
  /** The user has closed the progress bar. */
  hidden: boolean;
}

interface ScanState {
  /** A user runs one scan at a time. The shell keeps this up to date. */
  scan: RunningScan | undefined;
  /** The sheet whose progress fills the screen, so the shell need not show it too. */
  watchedSheetId: string | undefined;
}

/** News of a scan replaces the earlier news of it. */
export const SCAN_FLASH_TOPIC = 'scan';

export const useScan = create<ScanState>(() => ({ scan: undefined, watchedSheetId: undefined }));

export function followScan(sheetId: string, percent = 0): void {
  if (useScan.getState().scan?.sheetId === sheetId) return;
  useScan.setState({ scan: { sheetId, percent, secondsLeft: null, hidden: false } });
  bus.emit('scan:started', { sheetId });
}

export function updateScan(changes: Partial<Omit<RunningScan, 'sheetId'>>): void {
  useScan.setState(({ scan }) => ({ scan: scan && { ...scan, ...changes } }));
}

bus.on('session:ended', () => useScan.setState({ scan: undefined }));
