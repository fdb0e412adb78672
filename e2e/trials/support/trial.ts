import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@stavelight/shared/contract';

const TIME_LIMIT_MINUTES = { short: 10, full: 60 };
const MAX_PRINTED_FAILURES = 15;

export interface Trial {
  /** The short form is smaller, and judges no timing. */
  isShort: boolean;
  seed: number;
  random: Random;
  /** A detail, for the log only. */
  report(line: string): void;
  /** A row of the closing table. */
  figure(what: string, measured: string): void;
  /** Fails the trial unless the condition holds, and lets it go on. */
  check(holds: unknown, failure: string): void;
  /** The same for a time, which only the full form judges. */
  checkTiming(holds: boolean, failure: string): void;
  /** Says which part was left out and why. The trial then cannot pass. */
  notRun(reason: string): void;
  /** Runs when the trial ends, however it ends; the latest first. */
  defer(cleanUp: () => unknown): void;
}

const unfinishedCleanUps = new Set<() => Promise<void>>();
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, async () => {
    await Promise.all([...unfinishedCleanUps].map((cleanUp) => cleanUp()));
    process.exit(130);
  });
}

export async function runTrial(name: string, body: (trial: Trial) => Promise<void>, { isShort, seed, print }) {
  const started = performance.now();
  const deferred = [];
  const figures: [string, string][] = [];
  let [failures, isIncomplete] = [0, false];

  const check: Trial['check'] = (holds, failure) => {
    if (!holds && ++failures <= MAX_PRINTED_FAILURES) print(`  FAILED: ${failure}`);
  };
  const trial: Trial = {
    isShort,
    seed,
    random: new Random(seed),
    report: (line) => print(`  ${line}`),
    figure(what, measured) {
      figures.push([what, measured]);
      print(`  ${what}: ${measured}`);
    },
    check,
    checkTiming: (holds, failure) => check(isShort || holds, failure),
    notRun(reason) {
      isIncomplete = true;
      print(`  NOT RUN: ${reason}`);
    },
    defer: (cleanUp) => void deferred.push(cleanUp),
  };
  async function cleanUp() {
    while (deferred.length > 0) await (async () => deferred.pop()())().catch((error) => check(false, error.stack));
  }

  print(`\n${name}${isShort ? ' (short)' : ''}`);
  unfinishedCleanUps.add(cleanUp);
  const minutes = TIME_LIMIT_MINUTES[isShort ? 'short' : 'full'];
  const overrun = sleep(minutes * 60_000).then(() => Promise.reject(new Error(`It ran for ${minutes} minutes.`)));
  await Promise.race([body(trial), overrun]).catch((error) => check(false, error.stack));
  await cleanUp();
  unfinishedCleanUps.delete(cleanUp);

  const verdict = failures > 0 ? 'Failed' : isIncomplete ? 'Incomplete' : 'Held';
  const outcome = `${verdict}, ${Math.round((performance.now() - started) / 1000)} s`;
  print(`  ${outcome}${failures > 1 ? ` (${failures} checks failed)` : ''}`);
  return { name, hasHeld: verdict === 'Held', outcome, figures };
}
