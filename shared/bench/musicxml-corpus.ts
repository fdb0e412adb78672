// Opens every MusicXML file below a folder, and checks that its notes survive into the score, MusicXML and ABC.
//   tsx shared/bench/musicxml-corpus.ts FOLDER [--every N] [--only PATTERN] [--open-only]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readAbc } from '../src/abc-reader';
import { decodeText, isZip, readMusicXml } from '../src/musicxml-reader';
import { unpack } from '../src/musicxml-reader/unpack';
import { writeAbc, writeMusicXml } from '../src/score';
import { noteDifferences, notesOfScore, type PrintedNote } from '../src/score/testing/printed-notes';
import { statedNotes } from './stated-notes';

/** In whole notes: a file rounds its tuplets. */
const TOLERANCE = 1 / 200;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    'open-only': { type: 'boolean' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that holds the files.');
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(mxl|musicxml|xml)$/.test(name) && new RegExp(values.only).test(name))
  .sort()
  .filter((_, index) => index % Number(values.every) === 0);

const stages = { read: { files: 0, notes: 0 }, musicxml: { files: 0, notes: 0 }, abc: { files: 0, notes: 0 } };
const totals = { opened: 0, parsedAsAbc: 0, notes: 0, slowestMs: 0 };
for (const name of names) measure(name, readFileSync(join(folder, name)));

console.log(`\n${totals.opened} of ${names.length} files opened, with ${totals.notes} notes.`);
console.log(`The slowest took ${Math.round(totals.slowestMs)} ms to read.`);
if (!values['open-only']) {
  console.log(`abcjs parsed the ABC of ${totals.parsedAsAbc}.`);
  for (const [stage, { files, notes }] of Object.entries(stages)) {
    console.log(`${stage}: ${notes} notes lost or gained, in ${files} files`);
  }
}
process.exitCode = (values['open-only'] ? totals.opened : totals.parsedAsAbc) === names.length ? 0 : 1;

function measure(name: string, bytes: Uint8Array): void {
  const startMs = performance.now();
  const reading = readMusicXml(bytes);
  totals.slowestMs = Math.max(totals.slowestMs, performance.now() - startMs);
  if (!reading.ok) return console.log(`${name}: refused. ${reading.error}`);
  const notes = notesOfScore(reading.score);
  totals.opened++;
  totals.notes += notes.length;
  if (values['open-only']) return;

  function compare(stage: keyof typeof stages, expected: PrintedNote[], actual: PrintedNote[]): void {
    const [wanted, got] = [byBar(expected), byBar(actual)];
    const wrong = [...new Set([...wanted.keys(), ...got.keys()])].flatMap((bar) =>
      noteDifferences(wanted.get(bar) ?? [], got.get(bar) ?? [], TOLERANCE),
    );
    if (wrong.length === 0) return;
    stages[stage].files++;
    stages[stage].notes += wrong.length;
    console.log(`${name}: ${wrong.length} notes differ in ${stage}, first ${JSON.stringify(wrong[0])}`);
  }

  compare('read', statedNotes(decodeText(isZip(bytes) ? unpack(bytes) : bytes)), notes);
  compare('musicxml', notes, statedNotes(writeMusicXml(reading.score)));

  const abc = readAbc(writeAbc(reading.score).text);
  if (!abc.ok) return console.log(`${name}: its ABC is refused. ${JSON.stringify(abc.errors[0])}`);
  totals.parsedAsAbc++;
  // A length that no single note has comes back as several.
  compare(
    'abc',
    notes,
    notesOfScore(abc.score).map((note) => ({ ...note, tied: true })),
  );
}

function byBar(notes: PrintedNote[]): Map<number, PrintedNote[]> {
  const bars = new Map<number, PrintedNote[]>();
  for (const note of notes) bars.set(note.bar, [...(bars.get(note.bar) ?? []), note]);
  return bars;
}
