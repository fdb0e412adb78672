import { setTimeout as sleep } from 'node:timers/promises';
import { trainingCalls } from '@stavelight/shared/api';
import { endpoints } from '@stavelight/shared/contract';
import pLimit from 'p-limit';
import { fixture } from '../api/installation';
import { until } from '../api/until';
import { attempt, percentile, tally, times } from './support/figures';
import { memberEmail, populate } from './support/populate';
import { CHORALE } from './support/samples';
import { hasPostgres, install } from './support/stage';
import type { Trial } from './support/trial';

const SIZES = {
  full: { users: 10_000, sockets: 500, perSecond: 200, seconds: 60, warmUpSeconds: 20 },
  short: { users: 200, sockets: 20, perSecond: 40, seconds: 3, warmUpSeconds: 0 },
};
const MAX_P95_MS = 100;
const RESULT = { category: 'intervals', level: 'easy', score: 10, time_in_seconds: 60 };

/** Name, share in percent, and call. */
const MIX = [
  ['status', 25, (user) => user.getStatus()],
  ['library', 20, (user) => user.listSheets()],
  ['search', 5, (user) => user.listSheets(1, 'search=song&sort=title')],
  ['open a sheet', 20, (user, id) => user.getSheet(id, { brief: true })],
  ['open with MusicXML and ABC', 4, (user, id) => user.getSheet(id)],
  ['configuration', 5, (user) => user.getConfig()],
  ['ear test', 5, (user) => trainingCalls(user.call).getEarTest({ category: 'intervals', level: 'easy' })],
  ['submit a result', 5, (user) => user.call({ endpoint: endpoints.submitEar, json: RESULT })],
  ['progress', 4, (user) => trainingCalls(user.call).getEarProgress()],
  ['streak', 5, (user) => trainingCalls(user.call).getStreak()],
  ['rename', 1.8, (user, id) => user.updateSheet(id, { title: 'Another song' })],
  ['save an edit', 0.2, (user, id) => user.updateSheet(id, { abc_notation: CHORALE })],
] as const;

/** With 10,000 users, 50,000 sheets, 500 open sockets and scans running, 200 requests a second have a p95 under 100 ms. */
export async function load(trial: Trial) {
  if (!hasPostgres(trial)) return;
  const size = SIZES[trial.isShort ? 'short' : 'full'];
  const installation = await install(trial, 'PostgreSQL');
  await installation.serve();
  await populate(installation, size.users);
  const members = await pLimit(16).map(
    times(size.sockets, (index) => memberEmail(Math.ceil(((index + 1) * size.users) / size.sockets))),
    async (email) => {
      const user = await installation.signIn(email, 'signIn');
      return { user, sheetIds: (await user.listSheets()).data.map(({ id }) => id) };
    },
  );
  const waiting = await keepScansWaiting(trial, members);

  // A process that has just started has compiled nothing yet.
  await sendRequests(trial, members, waiting, size.perSecond / 2, size.warmUpSeconds);
  const scansBefore = waiting.finished;
  const outcomes = await sendRequests(trial, members, waiting, size.perSecond, size.seconds);
  const scans = waiting.finished - scansBefore;
  waiting.stop();

  const [counts] = await installation.query('select (select count(*) from users) users, count(*) sheets from sheets');
  const errors = outcomes.flatMap(({ name, error }) => (error ? `${error.code} (${name})` : []));
  const p95 = percentile(
    outcomes.map(({ ms }) => ms),
    95,
  );
  const [users, sheets] = [counts.users, counts.sheets].map((count) => Number(count).toLocaleString('en'));
  trial.figure(
    `${size.perSecond} requests a second for ${size.seconds} s`,
    `${describe(outcomes)}; errors: ${tally(errors)}`,
  );
  trial.figure(
    'meanwhile',
    `${users} users, ${sheets} sheets, at least ${Math.min(...outcomes.map(({ sockets }) => sockets))} open sockets, ${scans} scans finished`,
  );
  for (const [name] of trial.isShort ? [] : MIX) {
    trial.report(`  ${name}: ${describe(outcomes.filter((outcome) => outcome.name === name))}`);
  }
  trial.check(errors.length === 0, `Requests failed: ${tally(errors)}`);
  trial.checkTiming(p95 < MAX_P95_MS, `The p95 is ${p95.toFixed(0)} ms.`);
  trial.checkTiming(scans > 0, 'No scan got through.');
}

async function sendRequests(trial: Trial, members, waiting, perSecond: number, seconds: number) {
  const calls = [];
  const startMs = performance.now();
  for (let index = 0; index < perSecond * seconds; index++) {
    // Sent on time whatever earlier ones are doing, and timed from when it was due, so that a stall counts in full.
    const dueMs = startMs + (1000 * index) / perSecond;
    if (dueMs > performance.now()) await sleep(dueMs - performance.now());
    const fromMs = Math.min(dueMs, performance.now());
    const [name, , call] = trial.random.pickWeighted(MIX, ([, share]) => share);
    const { user, sheetIds } = trial.random.pick(members);
    const sent = attempt(() => call(user, trial.random.pick(sheetIds)));
    calls.push(sent.then(({ error }) => ({ name, error, sockets: waiting.open, ms: performance.now() - fromMs })));
  }
  return Promise.all(calls);
}

/** A socket stays open only while its scan waits. So each member queues a page, and the next as soon as it is done. */
async function keepScansWaiting(trial: Trial, members) {
  const page = await fixture('plain.pdf');
  const fewAtATime = pLimit(8);
  let isRunning = true;
  const waiting = { open: 0, finished: 0, stop: () => (isRunning = false) };
  trial.defer(waiting.stop);

  async function scanOnce(user) {
    const { messages, closed, socket } = await fewAtATime(async () =>
      user.watch((await user.uploadSheet({ title: 'Waiting', files: [page] })).id),
    );
    socket.once('message', () => {
      waiting.open++;
      socket.once('close', () => waiting.open--);
    });
    const [code] = await closed;
    const { status } = messages.at(-1) ?? {};
    if (status !== 'Completed') throw new Error(`A socket closed with ${code} after the status ${status}.`);
    waiting.finished++;
  }
  for (const { user } of members) {
    void (async () => {
      while (isRunning) await scanOnce(user);
    })().catch((error) => trial.check(!isRunning, error.message));
  }
  await until('the sockets to open', () => waiting.open === members.length, { patienceMs: 600_000 });
  return waiting;
}

function describe(outcomes): string {
  const at = (percent: number) =>
    percentile(
      outcomes.map(({ ms }) => ms),
      percent,
    )?.toFixed(0);
  return `${outcomes.length.toLocaleString('en')} requests, median ${at(50)} ms, p95 ${at(95)} ms, p99 ${at(99)} ms, slowest ${at(100)} ms`;
}
