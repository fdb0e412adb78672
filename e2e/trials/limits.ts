import { spawnSync } from 'node:child_process';
import { attempt, duration, percentile } from './support/figures';
import { CAN_WATCH_MEMORY, watchMemory } from './support/memory';
import { type Oversized, oversizedFiles } from './support/oversized-files';
import { CHORALE, LINE } from './support/samples';
import { anyEngine, install, signUp } from './support/stage';
import type { Trial } from './support/trial';

const CAP_MB = 1024;
const MAX_REFUSAL_MS = 2000;
/** The kernel refuses a process more writable memory than this, and children inherit the limit. */
const CAPPED = ['prlimit', `--data=${CAP_MB * 2 ** 20}`];

/** Under a memory cap of 1 GB, each file past a limit is refused within 2 s, in words that name the limit. */
export async function limits(trial: Trial) {
  if (!CAN_WATCH_MEMORY || spawnSync(CAPPED[0], ['--version']).error) {
    return trial.notRun('The memory cap needs Linux and prlimit.');
  }
  const all = await oversizedFiles();
  const inputs = trial.isShort ? trial.random.shuffle(all).slice(0, 10) : all;
  const installation = await install(trial, anyEngine(trial), {}, CAPPED);
  // Creating the database is not what is being measured.
  if (!trial.isShort) await (await installation.serve()).stop('SIGTERM');
  const server = await installation.serve();
  const user = await signUp(installation, 'limits@example.org');
  const { id } = await user.importSheet({ title: 'A chorale', files: [new File([CHORALE], 'chorale.abc')] });
  const quota = (await user.getStatus()).remaining_sheet_scans;

  async function refusalOf({ way, files }: Oversized): Promise<string | undefined> {
    if (way === 'scan') return (await user.scan(...files)).error_message;
    if (way === 'import') await user.importSheet({ title: 'Too much', files });
    else await user.updateSheet(id, { abc_notation: await files[0].text() });
  }

  const stopWatching = watchMemory(server.pid);
  trial.defer(stopWatching);
  const refusals = [];
  for (const input of inputs) {
    const { value, error, ms } = await attempt(() => refusalOf(input));
    const said = error?.message ?? value ?? 'It was accepted.';
    refusals.push({ name: input.name, ms });
    trial.report(`${duration(ms)}  ${input.name}: ${said}`);
    trial.check(input.limit.test(said), `The limit is not named for ${input.name}.`);
    trial.checkTiming(ms < MAX_REFUSAL_MS, `Refusing ${input.name} took ${duration(ms)}.`);
  }
  const { treeMb } = stopWatching();
  const [slowest] = refusals.toSorted((a, b) => b.ms - a.ms);
  const median = percentile(
    refusals.map(({ ms }) => ms),
    50,
  );
  trial.figure(
    `${refusals.length} refusals`,
    `median ${duration(median)}, slowest ${duration(slowest.ms)} (${slowest.name})`,
  );
  trial.figure('peak memory of the server and its children', `${treeMb} MB`);
  trial.check(treeMb < CAP_MB, `Together they took ${treeMb} MB.`);
  trial.check((await user.getStatus()).remaining_sheet_scans === quota, 'A refusal cost a scan.');
  const { state, error_message } = await user.scan(LINE);
  trial.check(state === 'Completed', `An ordinary scan failed under the cap: ${error_message}`);
}
