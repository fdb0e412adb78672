// Measures how well the bars that the recogniser marks as doubtful match the bars it gets wrong.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { writeMusicXml } from '@stavelight/shared/score';
import { recognize, ScanError } from '../src/index';
import { type Case, findCases, fromTypedFolder } from './cases';
import { readScore } from './read-score';
import { printRow } from './report';
import { findWrongBars } from './wrong-bars';

interface Verdict {
  tier: string;
  wrong: boolean;
  marked: boolean;
}

const outputDir = fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-doubts-'));
try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tier: { type: 'string' }, case: { type: 'string' } },
  });
  if (positionals.length !== 1) throw new Error('usage: bench:doubts DIR [--tier T] [--case TEXT]');
  const cases = findCases(fromTypedFolder(positionals[0]!), values);

  printRow('case', ['bars', 'wrong', 'marked', 'recall', 'precise']);
  const all: Verdict[] = [];
  for (const one of cases) {
    try {
      all.push(...printVerdicts(one.name, await judge(one)));
    } catch (error) {
      if (!(error instanceof ScanError)) throw error;
      printRow(one.name, [], error.kind);
    }
  }
  console.log();
  for (const tier of new Set(all.map((bar) => bar.tier)))
    printVerdicts(
      tier,
      all.filter((bar) => bar.tier === tier),
    );
  printVerdicts('all', all);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
} finally {
  fs.rmSync(outputDir, { recursive: true, force: true });
}

async function judge({ name, inputs, truth, tier }: Case): Promise<Verdict[]> {
  const files = inputs.map((file) => ({ name: path.basename(file), bytes: fs.readFileSync(file) }));
  const { score } = await recognize(files, { text: false });
  const output = path.join(outputDir, 'score.musicxml');
  fs.writeFileSync(output, writeMusicXml(score));
  const wrong = findWrongBars(readScore(truth), readScore(output));
  if (wrong.length > 0 && wrong.length !== score.bars.length)
    throw new Error(`${name}: bars and measures differ in number`);
  return score.bars.map(({ doubts = [] }, bar) => ({ tier, wrong: wrong[bar] ?? true, marked: doubts.length > 0 }));
}

function printVerdicts(label: string, bars: Verdict[]): Verdict[] {
  const [wrong, marked] = [bars.filter((bar) => bar.wrong), bars.filter((bar) => bar.marked)];
  const caught = wrong.filter((bar) => bar.marked).length;
  const share = ({ length }: Verdict[]): string => (length ? (caught / length).toFixed(3) : '-');
  printRow(label, [...[bars, wrong, marked].map(({ length }) => String(length)), share(wrong), share(marked)]);
  return bars;
}
