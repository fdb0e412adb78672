import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@stavelight/shared/contract';
import { until } from '../api/until';
import { attempt, duration, tally } from './support/figures';
import { checkLibrary, startMusicians } from './support/musicians';
import { LINE } from './support/samples';
import { type Engine, engines, install, signUp } from './support/stage';
import type { Trial } from './support/trial';

const QUOTA = 10_000;
const MAX_LIFE_MS = 6000;
const SHARE_KILLED_WHILE_STARTING = 0.2;
const MAX_RESUME_MS = 60_000;

/** Hard kills at random moments lose nothing that was acknowledged, leave no sheet stuck, and keep the quota right. */
export async function kills(trial: Trial) {
  await Promise.all(engines(trial).map((engine) => killOn(trial, engine, trial.isShort ? 2 : 50)));
}

async function killOn(trial: Trial, engine: Engine, count: number) {
  const random = new Random(trial.seed);
  const hasWorker = engine === 'PostgreSQL';
  const installation = await install(trial, engine, { FREE_SCANS: QUOTA, SCAN_CONCURRENCY: hasWorker ? 0 : 1 });
  const running = {
    serve: await installation.serve(),
    ...(hasWorker && { worker: await installation.launch('worker') }),
  };
  const witness = await signUp(installation, 'witness@example.org');
  const workload = await startMusicians(trial, installation, trial.isShort ? 2 : 6);
  const victims = [];

  async function kill(command: string, moment = '') {
    trial.check(!running[command].hasEnded(), `"${command}" ended by itself:\n${running[command].output.slice(-2000)}`);
    await running[command].stop('SIGKILL');
    victims.push(`${command}${moment}`);
    running[command] = installation.start(command);
  }
  async function revive(command: string) {
    await running[command].ready();
    installation.use(running.serve);
  }

  await until('a first edit', () => workload.promises().some(({ kind }) => kind === 'edit'));
  while (victims.length < count - 1) {
    await sleep(random.between(0, trial.isShort ? MAX_LIFE_MS / 4 : MAX_LIFE_MS));
    const command = random.pick(Object.keys(running));
    await kill(command);
    if (victims.length < count - 1 && random.next() < SHARE_KILLED_WHILE_STARTING) {
      await sleep(random.between(0, 1500));
      await kill(command, ' while starting');
    }
    await revive(command);
  }
  await workload.stop();

  // The last kill is aimed at a running scan, to time how long its job stays with the dead process.
  const { id } = await witness.uploadSheet({ title: 'Interrupted', files: [LINE, LINE, LINE, LINE] });
  const progress = async () => (await witness.getSheet(id, { brief: true })).progress;
  await until('the last scan to start', async () => (await progress()) > 0, { patienceMs: 600_000 });
  const scanner = hasWorker ? 'worker' : 'serve';
  const resumed = await attempt(async () => {
    await kill(scanner, ' during the last scan');
    await revive(scanner);
    const stuckAt = await progress();
    await until('the last scan to run again', async () => stuckAt === 100 || (await progress()) !== stuckAt);
  });
  if (resumed.error) throw resumed.error;
  trial.checkTiming(resumed.ms < MAX_RESUME_MS, `${engine}: the scan ran again only after ${duration(resumed.ms)}.`);

  const states = [];
  for (const { user, promises } of [...workload.musicians, { user: witness }]) {
    await until('every scan to end', async () => !(await user.getStatus()).is_processing, { intervalMs: 300 });
    if (!promises) continue;
    const sheets = await checkLibrary(trial, user, promises, running.serve.origin);
    const scans = sheets.flatMap(({ revisions }) => revisions).filter(({ source }) => source === 'scan').length;
    const spent = QUOTA - (await user.getStatus()).remaining_sheet_scans;
    trial.check(spent === scans, `${engine}: a user was charged ${spent} scans for ${scans} scores.`);
    states.push(...sheets.map(({ state }) => state));
  }
  trial.figure(`${engine}, ${victims.length} kills`, tally(victims));
  trial.figure(`${engine}, acknowledged`, tally(workload.promises().map(({ kind }) => `${kind}s`)));
  trial.figure(`${engine}, sheets`, `${tally(states)}; the last scan ran again after ${duration(resumed.ms)}`);
  await installation.dispose();
}
