// Measures the time and peak memory of `stavelight scan`, one process for each case.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { sum } from '../src/image/statistics';
import { type Case, findCases, fromTypedFolder, STAVELIGHT_BIN } from './cases';
import { printRow } from './report';

interface Cost {
  pages: number;
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
}

/** Loaded ahead of the command, so that the process reports on itself on any operating system. */
const REPORT_USAGE = `import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

const outputDir = fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-speed-'));
try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tier: { type: 'string' }, case: { type: 'string' }, 'no-text': { type: 'boolean' } },
  });
  if (positionals.length !== 1) throw new Error('usage: bench:speed DIR [--tier T] [--case TEXT] [--no-text]');
  const cases = findCases(fromTypedFolder(positionals[0]!), values);

  console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.versions.node}`);
  printRow('case', ['pages', 's/page', 'CPU/page', 'peak MB']);
  const costs = cases.map((one) => printCost(one.name, measure(one, values['no-text'] ? ['--no-text'] : [])));
  const total = (field: keyof Cost): number => sum(costs.map((cost) => cost[field]));
  const peakMb = Math.max(...costs.map((cost) => cost.peakMb));
  printCost('all', { pages: total('pages'), seconds: total('seconds'), cpuSeconds: total('cpuSeconds'), peakMb });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  fs.rmSync(outputDir, { recursive: true, force: true });
}

function measure({ name, inputs, pages }: Case, flags: string[]): Cost {
  const preload = `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const args = [preload, STAVELIGHT_BIN, 'scan', ...flags, ...inputs, '-o', path.join(outputDir, 'score.musicxml')];
  const started = performance.now();
  const run = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(`${name} failed:\n${run.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(run.output[3]!);
  return { pages, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMb: maxRSS / 1024 };
}

function printCost(label: string, cost: Cost): Cost {
  const { pages, seconds, cpuSeconds, peakMb } = cost;
  printRow(label, [String(pages), (seconds / pages).toFixed(2), (cpuSeconds / pages).toFixed(2), peakMb.toFixed(0)]);
  return cost;
}
