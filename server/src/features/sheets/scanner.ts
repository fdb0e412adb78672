import type { ScanErrorKind, Sheet } from '@stavelight/shared/contract';
import type { Score } from '@stavelight/shared/score';
import { ChildFailure, runInChild, scriptBeside } from '../../platform/child/run-in-child';
import type { Services } from '../../platform/services';

export interface ScanInput {
  title: string;
  /** Leaves the score with the title that the page gives it, if any. */
  prefersPrintedTitle: boolean;
  files: { name: string; path: string }[];
}

export interface ScanSuccess {
  score: Score;
  modelName: string;
  skippedPages: Sheet['skipped_pages'];
}

export interface ScanFailure {
  error: ScanErrorKind;
  message: string;
}

export type ScanOutcome = ScanSuccess | ScanFailure;

/** Rejects only when the signal aborts. Progress runs from 0 to 1. */
export type Scanner = (
  input: ScanInput,
  options: { signal: AbortSignal; onProgress(fraction: number): void },
) => Promise<ScanOutcome>;

/** The recogniser in a process of its own, so that a bad file fails only its own scan. */
export function createChildScanner({ config, log }: Pick<Services, 'config' | 'log'>): Scanner {
  const { timeoutSeconds, memoryMb } = config.scan;
  const script = scriptBeside(import.meta.url, 'scan-process');
  const sentences: Record<ChildFailure['reason'], string> = {
    time: `The scan was stopped after ${timeoutSeconds} seconds. Try fewer pages at a time.`,
    memory: `The scan needed more than ${memoryMb} MB of memory. Try smaller pictures.`,
    crash: 'The recogniser stopped unexpectedly.',
  };
  return async (input, options) => {
    try {
      return await runInChild<ScanInput, ScanOutcome, number>(script, input, {
        timeoutSeconds,
        memoryMb,
        isBackground: true,
        ...options,
      });
    } catch (error) {
      if (!(error instanceof ChildFailure)) throw error;
      log.error(`A scan failed. ${error.message}`);
      return { error: 'ProcessingError', message: sentences[error.reason] };
    }
  };
}
