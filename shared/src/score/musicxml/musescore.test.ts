import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildScore, note } from '../testing/build-score';
import { noteDifferences, notesOfMusicXml } from '../testing/printed-notes';
import { randomScore } from '../testing/random-score';
import { writeMusicXml } from './write-musicxml';

const COUNT = Number(process.env.MUSESCORE_SCORES ?? 24);
const installed = spawnSync('sh', ['-c', 'command -v musescore3']).status === 0;
if (!installed) console.warn('Skipping the MuseScore check: install the musescore3 package to run it.');

test.runIf(process.env.CI === 'true')('MuseScore is installed in CI', () => {
  expect(installed, 'install the musescore3 package').toBe(true);
});

describe.skipIf(!installed)('MuseScore 3', () => {
  const scores = Array.from({ length: COUNT }, (_, seed) => randomScore(seed, seed % 3 > 0));
  const plain = writeMusicXml(buildScore([[note('C4', 1)]]));
  const [half] = /<note>.*?<\/note>/s.exec(writeMusicXml(buildScore([[note('E4', 2)]])));
  const files = {
    ...Object.fromEntries(scores.map((score, seed) => [`seed-${seed}`, writeMusicXml(score)])),
    empty: writeMusicXml({ version: 1, bars: [], parts: [] }),
    invalid: plain.replace('<voice>1</voice>', '<voice>1</voice><nonsense/>'),
    // A second note in the same voice, on top of the first.
    corrupt: plain.replace(/<note>.*?<\/note>/s, (whole) => `${whole}<backup><duration>2</duration></backup>${half}`),
  };
  let folder;
  let log;
  const path = (name) => join(folder, name);
  const complaints = (name) =>
    log
      .split(/^convert </m)
      .find((section) => section.startsWith(path(`${name}.musicxml`)))
      .split('\n')
      .filter((line) => /not a valid|Error at line|incomplete|[Tt]uplet/.test(line));
  const sanity = (name) => JSON.parse(readFileSync(path(`${name}.mlog`), 'utf8'));

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'stavelight-musescore-'));
    // The .mlog format holds the result of the check behind MuseScore's "file is corrupted" dialog.
    const jobs = Object.entries(files).map(([name, xml]) => {
      writeFileSync(path(`${name}.musicxml`), xml);
      return { in: path(`${name}.musicxml`), out: [path(`${name}.mlog`), path(`${name}.out.xml`)] };
    });
    writeFileSync(path('jobs.json'), JSON.stringify(jobs));
    const env = { PATH: process.env.PATH, HOME: folder, XDG_RUNTIME_DIR: folder, QT_QPA_PLATFORM: 'offscreen' };
    const run = spawnSync('musescore3', ['-j', path('jobs.json')], { env, encoding: 'utf8', maxBuffer: 2 ** 26 });
    log = run.stderr;
  }, 600_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('would notice an invalid or a corrupt file', () => {
    expect(complaints('invalid')).not.toEqual([]);
    expect(sanity('corrupt').result).not.toBe(0);
  });

  test('opens a score with nothing in it', () => {
    expect([complaints('empty'), sanity('empty')]).toEqual([[], { result: 0 }]);
  });

  test.each(scores.map((_, seed) => seed))('opens generated score %i cleanly, with every note in place', (seed) => {
    expect(complaints(`seed-${seed}`)).toEqual([]);
    expect(sanity(`seed-${seed}`)).toEqual({ result: 0 });
    const reexported = notesOfMusicXml(readFileSync(path(`seed-${seed}.out.xml`), 'utf8'));
    // MuseScore writes times rounded to 480ths of a quarter, and the rounding adds up over a bar.
    expect(noteDifferences(notesOfMusicXml(files[`seed-${seed}`]), reexported, 0.005)).toEqual([]);
  });
});
