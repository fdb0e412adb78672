import fs from 'node:fs';
import path from 'node:path';
import type { Case } from './cases';
import { type Comparison, compare, scoreFiles } from './compare';
import { readScore } from './read-score';
import { runCommand, shellQuote } from './run-command';

export interface CaseResult extends Comparison, Pick<Case, 'name' | 'tier' | 'texture' | 'pages'> {
  seconds: number;
  secondsPerPage: number;
}

export interface RunOptions {
  /** A shell command with `{inputs}` and `{output}` in it. */
  template: string;
  outputDir: string;
  timeoutSeconds: number;
}

/** A command that fails, runs too long or writes no readable MusicXML scores 0. */
export async function runCase({ inputs, truth, ...about }: Case, options: RunOptions): Promise<CaseResult> {
  const output = path.resolve(options.outputDir, `${about.name}.musicxml`);
  fs.mkdirSync(path.dirname(output), { recursive: true });
  fs.rmSync(output, { force: true });
  const command = options.template.replace(/\{(inputs|output)\}/g, (_, key) =>
    (key === 'inputs' ? inputs : [output]).map(shellQuote).join(' '),
  );
  const started = performance.now();
  const error = await runCommand(command, options.timeoutSeconds);
  const seconds = (performance.now() - started) / 1000;
  const scores = error ? { ...compare(readScore(truth), []), error } : scoreFiles(truth, output);
  return { ...about, seconds, secondsPerPage: seconds / about.pages, ...scores };
}
