import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import sharp from 'sharp';
import { enableLog, LOG_OFF, VerovioToolkit } from 'verovio/esm';
import createVerovioModule from 'verovio/wasm';
import { ATTRIBUTES, GLYPHS } from '../../src/model/vocabulary';
import { corpusExcerpt } from './corpus-excerpt';
import { pickFile, VALIDATION_EVERY } from './corpus-split';
import { engrave, RENDER_SPACE_PX } from './engrave';
import { loadFonts } from './glyph-fonts';
import { inventedMusic } from './invented-music';
import { Random } from './random';

const USAGE = 'usage: generate.ts --corpus DIR --lilypond-fonts DIR --out DIR [--pages N] [--first N]';
/** Corpus folders, listed as often as they should be drawn. */
const SOURCES = [
  ...Array<string>(8).fill('invented'),
  ...Array<string>(7).fill('lieder'),
  'string-quartets',
  'string-quartets',
  'hymns',
  'hymns',
  'lead-sheets',
];

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    corpus: text,
    'lilypond-fonts': text,
    out: text,
    pages: { ...text, default: '2000' },
    first: { ...text, default: '0' },
  },
});
const { corpus, out, 'lilypond-fonts': lilypondFonts } = values;
if (!corpus || !out || !lilypondFonts) throw new Error(USAGE);

sharp.concurrency(1);
sharp.cache(false);
const fonts = loadFonts(lilypondFonts);
let toolkit = await startVerovio();
for (const split of ['train', 'validation']) mkdirSync(path.join(out, split), { recursive: true });
writeFileSync(
  path.join(out, 'vocabulary.json'),
  JSON.stringify({ glyphs: GLYPHS, attributes: ATTRIBUTES, renderSpacePx: RENDER_SPACE_PX }),
);

const first = Number(values.first);
for (let page = first; page < first + Number(values.pages); page++) {
  const isValidation = page % VALIDATION_EVERY === 0;
  const stem = path.join(out, isValidation ? 'validation' : 'train', String(page).padStart(5, '0'));
  if (existsSync(`${stem}.json`)) continue;
  const random = new Random(page);
  const source = random.pick(SOURCES);
  try {
    const music =
      source === 'invented'
        ? inventedMusic(random)
        : corpusExcerpt(pickFile(path.join(corpus, source), isValidation, random), random);
    const { png, labels } = await engrave(toolkit, music, fonts, random);
    writeFileSync(`${stem}.png`, png);
    // Written last: training may already be reading the folder, and takes this file to mean the page is whole.
    writeFileSync(`${stem}.json`, JSON.stringify(labels));
  } catch (error) {
    console.error(`page ${page} (${source}) left out: ${String(error)}`);
    if (error instanceof Error && error.name === 'RuntimeError') toolkit = await startVerovio();
  }
}

async function startVerovio(): Promise<VerovioToolkit> {
  const module = await createVerovioModule();
  enableLog(LOG_OFF, module);
  return new VerovioToolkit(module);
}
