import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { corpusExcerpt } from './corpus-excerpt';
import { pickFile } from './corpus-split';
import { Random } from './random';

// Benchmark cases from the held-out composers, set by MuseScore, which engraves none of the training pages.

const USAGE = 'usage: validation-set.ts --corpus DIR --out DIR [--cases N]';
const TEXTURES = { lieder: 'song', 'string-quartets': 'ensemble', hymns: 'choir', 'lead-sheets': 'melody' };
const SOURCES = [
  'lieder',
  'lieder',
  'lieder',
  'lieder',
  'string-quartets',
  'string-quartets',
  'hymns',
  'lead-sheets',
] as const;

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { corpus: text, out: text, cases: { ...text, default: '48' } } });
const { corpus, out } = values;
if (!corpus || !out) throw new Error(USAGE);

for (let index = 0; index < Number(values.cases); index++) {
  const random = new Random(index);
  const source = SOURCES[index % SOURCES.length]!;
  const file = pickFile(path.join(corpus, source), true, random);
  const folder = path.resolve(out, 'validation', `${index}-${path.basename(file, '.mxl').slice(0, 20)}`);
  const [truth, pdf] = [path.join(folder, 'truth.musicxml'), path.join(folder, 'score.pdf')];
  if (existsSync(pdf)) continue;
  mkdirSync(folder, { recursive: true });
  writeFileSync(truth, corpusExcerpt(file, random));
  try {
    execFileSync('musescore3', ['-f', '-o', pdf, truth], {
      env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' },
      stdio: 'ignore',
      timeout: 120_000,
    });
    const pages = Number(/^Pages:\s*(\d+)/m.exec(execFileSync('pdfinfo', [pdf], { encoding: 'utf8' }))?.[1]);
    writeFileSync(
      path.join(folder, 'case.json'),
      JSON.stringify({ tier: 'validation', texture: TEXTURES[source], pages, inputs: ['score.pdf'] }),
    );
  } catch (error) {
    console.error(`${file} left out: ${String(error)}`);
    rmSync(folder, { recursive: true });
  }
}
