import { setTimeout as sleep } from 'node:timers/promises';

/** The first truthy value that `look` gives. The patience is a limit for a hang, not a measure of speed. */
export async function until(what: string, look, { patienceMs = 120_000, intervalMs = 50 } = {}) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`Waited ${patienceMs / 1000} s in vain for ${what}.`);
    await sleep(intervalMs);
  }
}
