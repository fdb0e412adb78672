import { flashGeneralFailure, useScan } from '@stavelight/shared/runtime';

/** Follows whichever scan is running. It lives outside React, so no navigation drops it. Most visits never load it. */
export function followScans(): void {
  let stop: (() => void) | undefined;

  async function follow(): Promise<void> {
    const { followProgress } = await import('./follow-progress');
    // Read now: the scan may have changed while the code was on its way.
    const { scan } = useScan.getState();
    stop?.();
    stop = scan && followProgress(scan.sheetId);
  }

  useScan.subscribe(({ scan }, before) => {
    if (scan?.sheetId !== before.scan?.sheetId) follow().catch(flashGeneralFailure);
  });
}
