import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readAbc } from '@stavelight/shared/abc-reader';
import { Random } from '@stavelight/shared/contract';
import { writeMusicXml } from '@stavelight/shared/score';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { fixture } from '../api/installation';
import { pianoScore } from '../bench/piano-score';
import { attempt, duration, tally } from './support/figures';
import { mutateBytes, mutatePicture, mutateText } from './support/mutate';
import { startReader } from './support/reader-process';
import { bytesOf, CHORALE, LINE } from './support/samples';
import type { Trial } from './support/trial';

const ABC_TOKEN = /^\w:.*\n|![^!\n]+!|"[^"\n]*"|\[\w:[^\]]*\]|[_^=]*[a-gxz][,']*[\d/]*|[:|\]]+\d?/gim;
const ABC_EXTRAS = [
  ...'([{"!&-<>\\%\n',
  '(3',
  '(9:2:9',
  '|:',
  '::',
  '[1',
  'Z9',
  '////',
  ',,,,,,',
  '[L:1/3]',
  '\nV:9\n',
  '\nK:\n',
];
/** An element that holds no other. */
const XML_TOKEN = /<([\w-]+)[^<>]*(?:\/>|>[^<>]*<\/\1>)/g;
const XML_NOTE = /<(note|backup|attributes|barline|direction)\b[^]*?<\/\1>/g;
const XML_EXTRAS = ['<chord/>', '<grace/>', '<dot/>', '<rest/>', '<staff>3</staff>', '<tie type="start"/>', '&x;', '<'];
const SHORT_SHARE = 0.03;

/** Whatever is done to a sample file, its reader answers with a score or a named error, and never crashes or hangs. */
export async function mutations(trial: Trial) {
  const folder = await mkdtemp(join(tmpdir(), 'stavelight-mutations-'));
  const readers = { scan: startReader('scan'), import: startReader('import'), abc: startReader('abc') };
  let keepsFolder = false;
  trial.defer(async () => {
    for (const reader of Object.values(readers)) reader.stop();
    if (!keepsFolder) await rm(folder, { recursive: true });
  });

  const previous = readAbc(CHORALE).score;
  const read = {
    scan: (path) => readers.scan.ask({ title: 'Mutant', files: [{ name: 'mutant', path }] }),
    import: (path) => readers.import.ask(path),
    edit: (_, text) => readers.abc.ask({ text, previous, bringsScore: false }),
  };

  async function outcomeOf(way: string, path: string, content): Promise<string> {
    const { score, error, errors, message } = await read[way](path, content);
    if (!score) {
      if (!(way === 'edit' ? errors[0]?.message : way === 'scan' ? message : error))
        throw new Error('No cause is given.');
      return way === 'scan' ? error : 'refused';
    }
    // What is accepted has to be a score that can be played, exported and saved again.
    const { flaw } = await readers.abc.ask({ previous: score, bringsScore: true });
    if (flaw) throw new Error(`Its score cannot be saved again: ${flaw}`);
    return 'scores';
  }

  for (const [kindIndex, { name, way, count, make }] of (await kinds()).entries()) {
    const outcomes = [];
    for (let number = 0; number < (trial.isShort ? count * SHORT_SHARE : count); number++) {
      const content = await make(new Random((trial.seed * 10 + kindIndex) * 1000 + number));
      const path = join(folder, `${name.replace(/\W+/g, '-')}-${number}`);
      await writeFile(path, content);
      const outcome = await attempt(() => outcomeOf(way, path, content));
      outcomes.push(outcome);
      trial.check(!outcome.error, `${path}: ${outcome.error?.message}`);
      if (outcome.error) keepsFolder = true;
      else await rm(path);
    }
    const slowest = duration(Math.max(...outcomes.map(({ ms }) => ms)));
    trial.figure(
      `${outcomes.length} × ${name}`,
      `${tally(outcomes.map(({ value }) => value ?? 'FAILED'))}; slowest ${slowest}`,
    );
  }
}

async function kinds() {
  const load = async (name: string) => bytesOf(await fixture(name));
  const line = await bytesOf(LINE);
  const pictures = [
    line,
    await sharp(line).jpeg().toBuffer(),
    await sharp(line).jpeg({ progressive: true }).toBuffer(),
    await load('../formats/10-bit.heic'),
    await load('../formats/tiled-turned.heic'),
  ];
  const pdfs = await Promise.all(['plain.pdf', 'ccitt-1-bit.pdf', 'owner-password-only.pdf'].map(load));
  const xmls = [(await load('truth.musicxml')).toString(), writeMusicXml(readAbc(CHORALE).score)];
  const mxl = Buffer.from(zipSync({ 'score.xml': strToU8(xmls[1]) }, { mtime: '2000-01-01' }));
  const abc = (random) => mutateText(random, random.pick([CHORALE, CHORALE, pianoScore(1)]), ABC_TOKEN, ABC_EXTRAS);
  const xml = (random) => mutateText(random, random.pick(xmls), random.pick([XML_TOKEN, XML_NOTE]), XML_EXTRAS);
  return [
    { name: 'picture files', way: 'scan', count: 300, make: (random) => mutateBytes(random, random.pick(pictures)) },
    { name: 'PDF files', way: 'scan', count: 100, make: (random) => mutateBytes(random, random.pick(pdfs)) },
    { name: 'pixels', way: 'scan', count: 200, make: (random) => mutatePicture(random, line) },
    { name: 'MusicXML', way: 'import', count: 500, make: xml },
    { name: 'MXL files', way: 'import', count: 100, make: (random) => mutateBytes(random, mxl) },
    { name: 'ABC files', way: 'import', count: 400, make: abc },
    { name: 'ABC edits', way: 'edit', count: 400, make: abc },
  ];
}
