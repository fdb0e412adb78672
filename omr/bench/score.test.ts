import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { findCases } from './cases';
import { scoreFiles } from './compare';
import { readScore } from './read-score';
import { runCase } from './run-case';
import { findWrongBars } from './wrong-bars';

const here = path.dirname(fileURLToPath(import.meta.url));
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-score-test-'));
afterAll(() => fs.rmSync(dir, { recursive: true }));

const note = (name, duration = 1, extra = '', before = '') => {
  const [, step, sign, octave] = name.match(/([A-G])([#b]?)(\d)/);
  return `<note>${before}<pitch><step>${step}</step><alter>${{ '#': 1, b: -1, '': 0 }[sign]}</alter><octave>${octave}</octave></pitch><duration>${duration}</duration>${extra}</note>`;
};
const bar = (names, duration) =>
  names
    .split(' ')
    .map((name) => note(name, duration))
    .join('');
const head = ({ divisions = 1, fifths = 0, beats = 4, sign = 'G', staves = 1 } = {}) =>
  `<attributes><divisions>${divisions}</divisions><key><fifths>${fifths}</fifths></key><time><beats>${beats}</beats><beat-type>4</beat-type></time><staves>${staves}</staves><clef><sign>${sign}</sign></clef></attributes>`;
const part = (bars, options) =>
  `<part id="P">${bars.map((b, i) => `<measure>${i ? '' : head(options)}${b}</measure>`).join('')}</part>`;
const xml = (...parts) => `<?xml version="1.0"?><score-partwise>${parts.join('')}</score-partwise>`;
const save = (name, text) => {
  fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
  fs.writeFileSync(path.join(dir, name), text);
  return path.join(dir, name);
};
const score = (truth, result) => scoreFiles(save('truth.xml', truth), save('result.xml', result));
const backup = (n) => `<backup><duration>${n}</duration></backup>`;
const rest = (n) => `<note><rest/><duration>${n}</duration></note>`;

const names = ['C4 D4 E4 F4', 'G4 A4 B4 C5', 'D5 E5 F5 G5', 'A5 G5 E5 C5'];
const bars = names.map((n) => bar(n));
const low = ['C3', 'G2', 'A2', 'F2'].map((n) => note(n, 4));
const tune = xml(part(bars));
const changed = (i, content) => xml(part(bars.with(i, content)));

test('one wrong pitch', () =>
  expect(score(tune, changed(1, bar('G4 A4 Bb4 C5')))).toMatchObject({
    noteF1: 15 / 16,
    pitchF1: 15 / 16,
    measures: 0.75,
  }));
test('a wrong length spoils only the rest of its measure', () =>
  expect(score(tune, changed(1, bar('G4 A4') + note('B4', 2) + note('C5')))).toMatchObject({
    noteF1: 14 / 16,
    pitchF1: 1,
    measures: 0.75,
  }));
test('a missing measure', () =>
  expect(score(tune, xml(part(bars.toSpliced(1, 1))))).toMatchObject({ noteF1: 24 / 28, measures: 0.75, key: 0.75 }));
test('an extra measure', () =>
  expect(score(tune, xml(part(bars.toSpliced(1, 0, bar('F3 F3 F3 F3')))))).toMatchObject({
    noteF1: 32 / 36,
    measures: 1,
  }));
test('a missed barline', () =>
  expect(score(tune, xml(part([bars[0] + bars[1], bars[2], bars[3]])))).toMatchObject({ noteF1: 0.75, measures: 0.5 }));
test('divisions, spelling and grace notes do not matter', () =>
  expect(
    score(
      changed(0, bar('C#4 D4 E4 F4')),
      xml(
        part([note('B4', 0, '', '<grace/>') + bar('Db4 D4 E4 F4', 12), ...names.slice(1).map((n) => bar(n, 12))], {
          divisions: 12,
        }),
      ),
    ),
  ).toMatchObject({ noteF1: 1 }));
test('wrong key, time and clef', () =>
  expect(score(tune, xml(part(bars, { fifths: 1, beats: 3, sign: 'F' })))).toMatchObject({
    noteF1: 1,
    key: 0,
    time: 0,
    clef: 0,
  }));
test('a chord equals two voices, and a unison counts once', () =>
  expect(
    score(
      xml(part([note('C4', 2) + note('E4', 2, '', '<chord/>') + note('D4', 2)])),
      xml(part([bar('E4 D4', 2) + backup(4) + bar('C4 D4', 2)])),
    ),
  ).toMatchObject({ noteF1: 1, resultNotes: 3 }));
test('a grand staff equals two parts', () =>
  expect(
    score(
      xml(part(bars), part(low)),
      xml(
        part(
          bars.map((b, i) => b + backup(4) + low[i].replace('</note>', '<staff>2</staff></note>')),
          { staves: 2 },
        ),
      ),
    ),
  ).toMatchObject({ noteF1: 1, resultStaves: 2 }));
test('a missing upper staff leaves the lower one its credit', () =>
  expect(score(xml(part(bars), part(low)), xml(part(low)))).toMatchObject({ rightNotes: 4 }));
test('a missing staff plus a stray one leaves the others their credit', () =>
  expect(score(xml(part(low), part(bars)), xml(part(bars), part([note('B6', 4)])))).toMatchObject({ rightNotes: 16 }));
test('measures of rest and a padded pickup', () => {
  expect(score(xml(part([rest(4), rest(4), ...bars])), xml(part([rest(4), ...bars])))).toMatchObject({
    noteF1: 1,
    measures: 1,
  });
  expect(score(xml(part([note('G3'), ...bars])), xml(part([rest(3) + note('G3'), ...bars])))).toMatchObject({
    rightNotes: 16,
  });
});
test('lyrics', () => {
  const sung = (...words) => xml(part([words.map((w) => note('C4', 1, `<lyric><text>${w}</text></lyric>`)).join('')]));
  expect(score(sung('1. Ho', 'ly,', 'Se&#241;', 'or'), sung('ho', 'ly', 'señ', 'on'))).toMatchObject({ lyricF1: 0.75 });
  expect(score(tune, tune)).toMatchObject({ lyricF1: null });
});
test('UTF-16, a byte-order mark and timewise files', () => {
  expect(score(tune, Buffer.from(`\ufeff${tune}`, 'utf16le'))).toMatchObject({ noteF1: 1 });
  expect(score(tune, `\ufeff${tune}`)).toMatchObject({ noteF1: 1 });
  expect(
    score(
      tune,
      `<score-timewise>${bars.map((b) => `<measure><part id="P">${head()}${b}</part></measure>`).join('')}</score-timewise>`,
    ),
  ).toMatchObject({ noteF1: 1 });
});
test('a staff that is hidden until later keeps its clef and key', () => {
  const late = xml(part([rest(4) + '<attributes><key><fifths>2</fifths></key></attributes>', bars[0]]));
  expect(score(late, xml(part([bars[0]], { fifths: 2 })))).toMatchObject({ noteF1: 1, key: 1 });
});
test('a key change at the end of a longer voice belongs to the next measure', () =>
  expect(
    score(
      xml(part([bars[0] + '<attributes><key><fifths>2</fifths></key></attributes>', bars[1]])),
      xml(part([bars[0], '<attributes><key><fifths>2</fifths></key></attributes>' + bars[1]])),
    ),
  ).toMatchObject({ key: 1 }));
test('empty, broken and missing results score 0', () => {
  for (const text of ['', tune.slice(0, 300), '<html/>', xml()])
    expect(score(tune, text)).toMatchObject({ noteF1: 0, measures: 0 });
  expect(scoreFiles(save('truth.xml', tune), path.join(dir, 'absent.xml'))).toMatchObject({
    noteF1: 0,
    error: 'no output',
  });
});

test('a bar is wrong when any staff differs or it has no partner', () => {
  const wrongBars = (truth, result) => findWrongBars(readScore(save('t.xml', truth)), readScore(save('r.xml', result)));
  const lowerChanged = xml(part(bars), part(low.with(2, note('B2', 4))));
  expect(wrongBars(xml(part(bars), part(low)), lowerChanged)).toEqual([false, false, true, false]);
  expect(wrongBars(tune, xml(part(bars.toSpliced(1, 0, bar('F3 F3')))))).toEqual([false, true, false, false, false]);
});

test('a compressed .mxl file', () => {
  const container = '<container><rootfiles><rootfile full-path="b.xml"/></rootfiles></container>';
  const zip = zipSync({
    'a.xml': strToU8('<html/>'),
    'b.xml': strToU8(tune),
    'META-INF/container.xml': strToU8(container),
  });
  expect(score(tune, zip)).toMatchObject({ noteF1: 1 });
});

test('a file written by a notation program scores 1 against itself', () => {
  const file = path.join(here, '../fixtures/uploads/truth.musicxml');
  expect(scoreFiles(file, file)).toMatchObject({ noteF1: 1, measures: 1, key: 1, time: 1, clef: 1, truthNotes: 60 });
});

const saveCase = (name, tier, input) => {
  save(`bench/${name}/truth.musicxml`, tune);
  save(`bench/${name}/page 1.png`, input);
  save(`bench/${name}/case.json`, JSON.stringify({ tier, texture: 'melody', pages: 1, inputs: ['page 1.png'] }));
};
saveCase("it's a $case", 'scan', tune);
saveCase('wrong', 'photo', changed(1, bar('G4 A4 Bb4 C5')));

test.each([
  ['succeeds', 'cp {inputs} {output}', 30, { noteF1: 1 }],
  ['talks a lot', 'head -c 999999 /dev/zero >&2; cp {inputs} {output}', 30, { noteF1: 1 }],
  ['writes nothing', 'true', 30, { noteF1: 0, error: 'no output' }],
  ['fails', 'cp {inputs} {output}; echo sorry >&2; exit 3', 30, { noteF1: 0, error: 'exit 3 sorry' }],
  ['hangs', 'sleep 20', 0.3, { noteF1: 0, error: 'timed out after 0.3 s' }],
])('a command that %s', async (_, template, timeoutSeconds, wanted) => {
  const [only] = findCases(path.join(dir, 'bench'), { tier: 'scan' });
  expect(await runCase(only, { template, timeoutSeconds, outputDir: path.join(dir, 'out') })).toMatchObject(wanted);
});

test('the script reports means by tier and overall', () => {
  const args = ['--import', 'tsx', 'score.ts', path.join(dir, 'bench'), '--run', 'cp {inputs} {output}', '--json'];
  expect(JSON.parse(spawnSync(process.execPath, args, { cwd: here }).stdout)).toMatchObject({
    tiers: { scan: { noteF1: 1 }, photo: { noteF1: 15 / 16 } },
    overall: { cases: 2, failed: 0, noteF1: 31 / 32, lyricF1: null },
  });
});
