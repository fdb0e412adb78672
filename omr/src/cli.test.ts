import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { runScanCommand } from './cli';

const upload = (name) => fileURLToPath(new URL(`../fixtures/uploads/${name}`, import.meta.url));
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'stavelight-cli-'));
const newFolder = () => fs.mkdtempSync(path.join(root, 'case-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

async function run(...args) {
  const [out, err] = [[], []];
  const code = await runScanCommand(args, {
    stdout: { write: (text) => out.push(text) },
    stderr: { write: (text) => err.push(text) },
  });
  const stderr = err.join('');
  return { code, stdout: out.join(''), stderr, lastLine: stderr.trimEnd().split('\n').at(-1) };
}

describe('scanning', () => {
  test('writes MusicXML, reports progress and skipped pages, and draws the stages', async () => {
    const folder = newFolder();
    const [output, debug] = [path.join(folder, 'new/tune.musicxml'), path.join(folder, 'debug')];
    const result = await run(
      upload('title-page-first.pdf'),
      '-o',
      output,
      '--title',
      'Tom & <Jerry>',
      '--debug',
      debug,
    );
    expect(result).toMatchObject({ code: 0, stdout: '', lastLine: `Wrote ${output} from 1 page.` });
    expect(result.stderr).toMatch(/\d+% page 2 of 2: finding symbols\n[^]*Skipped page 1 \(StaffDetectionError\)/);
    expect(fs.readFileSync(output, 'utf8')).toMatch(/<score-partwise[^]*Tom &amp; &lt;Jerry[^]*<pitch>/);
    expect(fs.readdirSync(debug)).toEqual(expect.arrayContaining(['page-1-load.png', 'page-2-staves.png']));
    expect(fs.readdirSync(path.dirname(output))).toEqual(['tune.musicxml']);
  });

  test.each([
    ['tune.abc', /^X: ?1$/m],
    ['TUNE.MID', /^MThd/],
  ])('chooses the format of %s by its extension', async (name, signature) => {
    const output = path.join(newFolder(), name);
    expect((await run(upload('screenshot-100dpi.png'), '-o', output)).code).toBe(0);
    expect(fs.readFileSync(output, 'latin1')).toMatch(signature);
  });
});

describe('failures', () => {
  test.each([
    ['a locked PDF', upload('needs-password.pdf'), /^ImageOpenError: "needs-password.pdf" is locked.*\.$/],
    ['a page without music', upload('text-only.pdf'), /^StaffDetectionError: .*\.$/],
    ['a missing file', path.join(root, 'two\nlines.pdf'), /^ImageOpenError: .*no such file\.$/],
    ['a folder', root, /^ImageOpenError: .*is a folder\.$/],
  ])('%s exits 1 with the kind and cause last, and writes nothing', async (_, input, lastLine) => {
    const folder = newFolder();
    const result = await run(input, '-o', path.join(folder, 'out.musicxml'));
    expect(result).toMatchObject({ code: 1, lastLine: expect.stringMatching(lastLine) });
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  test('an earlier result survives a failed scan', async () => {
    const output = path.join(newFolder(), 'out.abc');
    fs.writeFileSync(output, 'earlier');
    expect((await run(upload('truncated.jpg'), '-o', output)).code).toBe(1);
    expect(fs.readFileSync(output, 'utf8')).toBe('earlier');
  });

  test('an output that cannot be written is reported before scanning', async () => {
    const { code, stderr } = await run(upload('plain.png'), '-o', path.join(upload('plain.png'), 'out.abc'));
    expect(code).toBe(1);
    expect(stderr).toMatch(/^ProcessingError: .*cannot be written: part of its path is not a folder\.\n$/);
  });
});

describe('usage', () => {
  test.each([
    [[], /at least one file/],
    [['a.pdf'], /with -o/],
    [['a.pdf', '-o'], /--output.*missing/],
    [['a.pdf', '-o', 'a.wav'], /\.musicxml, \.xml, \.abc, \.mid/],
    [['a.pdf', '-o', 'a.abc', '--fast'], /Unknown option '--fast'\.$/],
    [['a.pdf', '-o', 'a.abc', '--title', 'x'.repeat(201)], /at most 200/],
  ])('%j exits 2 and says what is wrong', async (args, problem) => {
    const result = await run(...args);
    expect(result).toMatchObject({ code: 2, lastLine: expect.stringMatching(problem) });
    expect(result.stderr).toContain('Usage: stavelight scan');
  });

  test('--help prints to standard output', async () => {
    expect(await run('--help')).toMatchObject({ code: 0, stdout: expect.stringContaining('--debug DIR'), stderr: '' });
  });
});
