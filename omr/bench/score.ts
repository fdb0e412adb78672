// Scores recognised MusicXML against ground truth. README.md defines the metrics.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findCases, fromTypedFolder, STAVELIGHT_BIN } from './cases';
import { scoreFiles } from './compare';
import { createReport, printHeader, printScores, printSummaries } from './report';
import { type CaseResult, runCase } from './run-case';
import { shellQuote } from './run-command';

const USAGE = `usage: bench DIR [--tier T] [--case TEXT] [--keep DIR] [--timeout SECONDS] [--json]
                 [--run 'COMMAND {inputs} -o {output}']
       bench TRUTH.musicxml RESULT.musicxml [--json]`;
const DEFAULT_COMMAND = `${shellQuote(process.execPath)} ${shellQuote(STAVELIGHT_BIN)} scan {inputs} -o {output}`;

type Options = Partial<Record<'run' | 'tier' | 'case' | 'keep' | 'timeout', string>> & { json?: boolean };

try {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { run: text, tier: text, case: text, keep: text, timeout: text, json: { type: 'boolean' } },
  });
  const [first, second, ...extra] = positionals.map(fromTypedFolder);
  if (!first || extra.length > 0) throw new Error(USAGE);
  if (second) scorePair(first, second, values);
  else await scoreFolder(first, values);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}

async function scoreFolder(dir: string, { run, keep, timeout = '600', json, ...filter }: Options): Promise<void> {
  const timeoutSeconds = Number(timeout);
  if (!(timeoutSeconds > 0)) throw new Error('--timeout takes a number of seconds');
  const cases = findCases(dir, filter);
  const outputDir = keep ? fromTypedFolder(keep) : fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-bench-'));
  if (!keep) process.on('exit', () => fs.rmSync(outputDir, { recursive: true, force: true }));

  const rows: CaseResult[] = [];
  if (!json) printHeader('case');
  for (const one of cases) {
    const row = await runCase(one, { template: run ?? DEFAULT_COMMAND, outputDir, timeoutSeconds });
    rows.push(row);
    if (!json) printScores(row.name, row);
  }
  const report = createReport(rows);
  if (json) console.log(JSON.stringify(report, null, 2));
  else printSummaries(report);
}

function scorePair(truth: string, result: string, { json }: Options): void {
  const scores = scoreFiles(truth, result);
  if (json) return console.log(JSON.stringify(scores, null, 2));
  printHeader('file');
  printScores(path.basename(result), scores);
  console.log(`notes: ${scores.rightNotes} right, ${scores.truthNotes} in truth, ${scores.resultNotes} in result`);
  console.log(`staves: ${scores.truthStaves} in truth, ${scores.resultStaves} in result`);
}
