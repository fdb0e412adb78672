import { MAX_RESULT_SECONDS } from '@stavelight/shared/contract';
import { output, reportTraining } from '@stavelight/shared/runtime';
import { useEffect } from 'react';

const SHORTEST_SECONDS = 2;

/** Reports each stretch of singing or listening when it ends, or when the page is closed in the middle of it. */
export function usePracticeTime(isPractising: boolean): void {
  useEffect(() => {
    if (!isPractising) return undefined;
    // The audio clock stands still while the device sleeps.
    let since = output.context().currentTime;
    const report = (): void => {
      const seconds = Math.min(MAX_RESULT_SECONDS, Math.round(output.context().currentTime - since));
      since = output.context().currentTime;
      if (seconds >= SHORTEST_SECONDS) void reportTraining('submitPracticeTime', { source: 'sing-along', seconds });
    };
    addEventListener('pagehide', report);
    return () => {
      removeEventListener('pagehide', report);
      report();
    };
  }, [isPractising]);
}
