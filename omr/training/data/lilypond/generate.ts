import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { pickFile, VALIDATION_EVERY } from '../corpus-split';
import { Random } from '../random';
import { corpusScore } from './corpus-score';
import { houseStyle } from './house-style';
import { inventedScores } from './invented-score';
import { render } from './render';

const USAGE = 'usage: lilypond/generate.ts --corpus DIR --out DIR [--pages N] [--first N]';
/** Corpus folders, listed as often as they should be drawn. */
const SOURCES = [...Array<string>(8).fill('invented'), 'lieder', 'lieder', 'lieder', 'string-quartets', 'hymns'];
/** LilyPond takes as long to start as to engrave a page, but grows with every file it is given. */
const BATCH_SIZE = 10;
const BATCH_TIMEOUT_MS = 600_000;
/** Keeps these pages from drawing the same excerpts as Verovio's. */
const FIRST_SEED = 1_000_000;
const DUMP_GROBS = fileURLToPath(new URL('dump-grobs.ily', import.meta.url));

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { corpus: text, out: text, pages: { ...text, default: '800' }, first: { ...text, default: '0' } },
});
const { corpus = '', out = '' } = values;
if (!corpus || !out) throw new Error(USAGE);

const isValidation = (page: number): boolean => page % VALIDATION_EVERY === 0;
const nameOf = (page: number): string => `lily-${String(page).padStart(5, '0')}`;
const outputStem = (page: number): string => path.join(out, isValidation(page) ? 'validation' : 'train', nameOf(page));

for (const split of ['train', 'validation']) mkdirSync(path.join(out, split), { recursive: true });
const wanted = Array.from({ length: Number(values.pages) }, (_, index) => Number(values.first) + index);
const missing = wanted.filter((page) => !existsSync(`${outputStem(page)}.json`));
for (let start = 0; start < missing.length; start += BATCH_SIZE) {
  const folder = mkdtempSync(path.join(tmpdir(), 'lilypond-pages-'));
  try {
    await engraveBatch(missing.slice(start, start + BATCH_SIZE), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function engraveBatch(pages: number[], folder: string): Promise<void> {
  const workStem = (page: number): string => path.join(folder, nameOf(page));
  const written: number[] = [];
  for (const page of pages) if (await attempt(page, () => writeSource(page, workStem(page)))) written.push(page);
  const files = written.map((page) => `${nameOf(page)}.ly`);
  // The exit status is no guide: a file with a complaint is still engraved, and labelled as it was printed.
  const { error } = spawnSync('lilypond', ['--ps', '-dno-point-and-click', ...files], {
    cwd: folder,
    stdio: 'ignore',
    timeout: BATCH_TIMEOUT_MS,
  });
  if (error) throw new Error(`LilyPond did not run: ${error.message}`);
  for (const page of written) {
    await attempt(page, async () => {
      if (!existsSync(`${workStem(page)}.ps`)) throw new Error('LilyPond could not engrave it');
      const { png, labels } = await render(workStem(page));
      writeFileSync(`${outputStem(page)}.png`, png);
      // Written last: training may already be reading the folder, and takes this file to mean the page is whole.
      writeFileSync(`${outputStem(page)}.json`, JSON.stringify(labels));
    });
  }
}

function writeSource(page: number, stem: string): void {
  const random = new Random(FIRST_SEED + page);
  const source = random.pick(SOURCES);
  const music =
    source === 'invented'
      ? inventedScores(random)
      : corpusScore(pickFile(path.join(corpus, source), isValidation(page), random), stem, random);
  writeFileSync(`${stem}.ly`, `${houseStyle(random)}\\include "${DUMP_GROBS}"\n${music}`);
}

async function attempt(page: number, step: () => void | Promise<void>): Promise<boolean> {
  try {
    await step();
    return true;
  } catch (error) {
    console.error(`page ${page} left out: ${String(error).split('\n')[0]}`);
    return false;
  }
}
