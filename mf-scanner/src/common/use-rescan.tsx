import { api, flashGeneralFailure, followScan, track } from '@stavelight/shared/runtime';
import { type ReactNode, useState } from 'react';
import { refusalOf, type ScanRefusal, ScanRefusalDialog } from './scan-refusal';

interface Rescan {
  /** Resolves to whether the scan has started. If it has not, the user has been told why. */
  start: (sheetId: string) => Promise<boolean>;
  busy: boolean;
  /** Render this; it is the explanation of a refusal. */
  dialog: ReactNode;
}

export function useRescan(): Rescan {
  const [refusal, setRefusal] = useState<ScanRefusal>();
  const [busy, setBusy] = useState(false);

  async function start(sheetId: string): Promise<boolean> {
    setBusy(true);
    try {
      followScan((await api.scanAgain(sheetId)).id);
      track('scan_again');
      return true;
    } catch (error) {
      const reason = refusalOf(error);
      if (reason) setRefusal(reason);
      else flashGeneralFailure();
      return false;
    } finally {
      setBusy(false);
    }
  }

  const dialog = refusal && <ScanRefusalDialog refusal={refusal} onClose={() => setRefusal(undefined)} />;
  return { start, busy, dialog };
}
