import type { Progress } from '../index';

export interface Terminal {
  isTTY?: boolean;
  write(text: string): unknown;
}

const ACTIVITIES: Record<Progress['stage'], string> = {
  load: 'opening',
  straighten: 'straightening',
  detect: 'finding symbols',
  read: 'reading the music',
  assemble: 'assembling the score',
};
const CLEAR_LINE = '\r\x1b[K';

/** Redraws one line on a terminal; elsewhere prints a line for each new step. */
export function createProgressPrinter(terminal: Terminal): { show: (progress: Progress) => void; end: () => void } {
  let lastStep = '';
  return {
    show({ fraction, stage, page, pageCount }) {
      const step = stage === 'assemble' ? ACTIVITIES[stage] : `page ${page} of ${pageCount}: ${ACTIVITIES[stage]}`;
      const line = `${String(Math.round(100 * fraction)).padStart(3)}% ${step}`;
      if (terminal.isTTY) terminal.write(CLEAR_LINE + line);
      else if (step !== lastStep) terminal.write(`${line}\n`);
      lastStep = step;
    },
    end() {
      if (terminal.isTTY) terminal.write(CLEAR_LINE);
    },
  };
}
