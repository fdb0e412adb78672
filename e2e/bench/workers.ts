/**
 * Pages a minute with one worker and with two, each held to one core, and what a page costs to keep.
 * Usage: npm run bench:workers -- [SCANS_PER_WORKER]
 */
import { readFile } from 'node:fs/promises';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { CAN_RUN_CLUSTER } from '../api/cluster';
import { createInstallation } from '../api/installation';
import { until } from '../api/until';

const WANTED_RATIO = 1.7;
const TICKS_PER_SECOND = 100;
const PAGES = [1, 2, 3, 4].map((number) => `IMG_204${number}.jpg`);
const scansPerWorker = Number(process.argv[2] ?? 16);
if (!CAN_RUN_CLUSTER || availableParallelism() < 2 || !(scansPerWorker > 0)) {
  console.error('Usage, on Linux with two cores or more: npm run bench:workers -- [SCANS_PER_WORKER]');
  process.exit(1);
}

const photos = await Promise.all(
  PAGES.map(async (name) => new File([await readFile(join(import.meta.dirname, '../fixtures/choir', name))], name)),
);
const cores = await allowedCores();
const [one, two] = [await measure(1), await measure(2)];
const ratio = two.pagesPerMinute / one.pagesPerMinute;
console.log(
  `${cpus()[0].model}, Node ${process.version}; scans of one photographed page, ${scansPerWorker} for each worker`,
);
console.table({ 'one worker': one, 'two workers': two });
console.log(`Two workers scan ${ratio.toFixed(2)} times as many pages a minute as one. Wanted: ${WANTED_RATIO}.`);
process.exitCode = ratio >= WANTED_RATIO ? 0 : 1;

async function measure(workerCount: number) {
  const installation = await createInstallation();
  try {
    await installation.serve({ SCAN_CONCURRENCY: '0', RATE_LIMITS: 'off' });
    const count = workerCount * scansPerWorker;
    // A user has one scan at a time. All are queued first, so the workers never wait for an upload.
    const users = await Promise.all(
      Array.from({ length: count }, (_, n) => installation.signIn(`singer${n}@example.org`)),
    );
    for (const [n, user] of users.entries())
      await user.uploadSheet({ title: 'A hymn', files: [photos[n % photos.length]] });

    const workers = await Promise.all(
      cores.slice(0, workerCount).map((core) => installation.start('worker', {}, ['taskset', '-c', core]).ready()),
    );
    const before = await cpuSeconds(workers);
    const select = async (query: string) => (await installation.query(`select ${query}`))[0];
    const jobs = "from pgboss.job where name = 'scan'";
    const isDone = async () => (await select(`count(*)::int ${jobs} and state < 'completed'`)).count === 0;
    await until('the scans', isDone, { patienceMs: count * 60_000, intervalMs: 2000 });
    const after = await cpuSeconds(workers);

    const { completed } = await select("count(*)::int as completed from sheets where state = 'Completed'");
    if (completed !== count) throw new Error(`Only ${completed} of ${count} scans gave a score.`);
    const { seconds } = await select(
      `extract(epoch from max(completed_on) - min(started_on))::float as seconds ${jobs}`,
    );
    const { upload } = await select('avg(size_bytes)::float as upload from sheet_files');
    const { rows } = await select(`(
      (select avg(pg_column_size(score)) from revisions) +
      (select avg(pg_column_size(sheets)) from sheets) + (select avg(pg_column_size(sheet_files)) from sheet_files)
    )::float as rows`);
    return {
      pagesPerMinute: hundredths((60 * count) / seconds),
      secondsPerPage: hundredths((workerCount * seconds) / count),
      workerCpuPerPage: hundredths((after.workers - before.workers) / count),
      otherCpuPerPage: hundredths((after.others - before.others) / count),
      uploadKb: hundredths(upload / 1000),
      rowsKb: hundredths(rows / 1000),
      serverMb: await peakMb(installation.processes[0]),
      workerMb: await peakMb(workers[0]),
    };
  } finally {
    await installation.dispose();
  }
}

/** Used so far by the workers with their recognisers, and by all else on the machine, which slows two more than one. */
async function cpuSeconds(workers) {
  const sum = (ticks) => ticks.reduce((total, tick) => total + Number(tick), 0) / TICKS_PER_SECOND;
  const stats = await Promise.all(workers.map(({ pid }) => readFile(`/proc/${pid}/stat`, 'utf8')));
  const own = sum(stats.flatMap((line) => line.split(') ')[1].split(' ').slice(11, 15)));
  const [, user, nice, system, , , irq, softIrq, stolen] = (await readFile('/proc/stat', 'utf8')).split(/\s+/);
  return { workers: own, others: sum([user, nice, system, irq, softIrq, stolen]) - own };
}

async function peakMb({ pid }) {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))[1]) / 1024);
}

function hundredths(value: number) {
  return Math.round(100 * value) / 100;
}

/** A container may be given any of the machine's cores. */
async function allowedCores() {
  const [, list] = /Cpus_allowed_list:\s*(\S+)/.exec(await readFile('/proc/self/status', 'utf8'));
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, offset) => String(first + offset));
  });
}
