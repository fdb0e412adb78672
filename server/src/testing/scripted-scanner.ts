import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { readAbc } from '@stavelight/shared/abc-reader';

export const TUNE = 'X:1\nT:Scale\nM:3/4\nL:1/4\nQ:1/4=90\nK:D\nD E F | G A B | c d e | d3 |]\n';

/**
 * Stands in for the recogniser, so that a test decides when and how a scan ends. It reads the first file as ABC
 * and refuses anything else. The tests in e2e/api run the real one.
 */
export function createScriptedScanner() {
  const plans = new Map();

  async function scan({ title, files }, { signal, onProgress }) {
    const plan = plans.get(title);
    plans.delete(title);
    const texts = await Promise.all(files.map(({ path }) => readFile(path, 'utf8')));
    if (plan) {
      Object.assign(plan, { texts, report: onProgress, signal });
      await Promise.race([plan.released, once(signal, 'abort')]);
      signal.throwIfAborted();
    }
    const reading = readAbc(texts[0]);
    if (plan?.fails || !reading.ok) return { error: 'StaffDetectionError', message: 'No staves were found on page 1.' };
    return { score: reading.score, modelName: 'scripted', skippedPages: [] };
  }

  /** Holds the next scan of this title until `finish` or `fail` is called. `signal` appears once it runs. */
  function hold(title: string) {
    const plan = {};
    plan.released = new Promise((resolve) => {
      plan.finish = resolve;
      plan.fail = () => resolve((plan.fails = true));
    });
    plans.set(title, plan);
    return plan;
  }

  return { scan, hold };
}
