import { copyFile, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { noteLength } from '@stavelight/shared/score';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseScanArguments } from '../../cli/arguments';
import { findModelDir } from '../../model/detector';
import {
  barlineX,
  eventsOf,
  lyrics,
  noteX,
  PAGE,
  printPage,
  scan,
  system,
  text,
  verseOf,
  widthOf,
} from './testing/print-page';

const SIGNS = { half: '\ueca3', quarter: '\ueca5', eighth: '\ueca7', dot: '\uecb7', segno: '\ue047', coda: '\ue048' };
const sign = (name: keyof typeof SIGNS, x: number, y: number, size = 3) =>
  text(SIGNS[name], x, y, { font: 'signs', size });

/** A `^` raises what follows it. */
function chord(name: string, x: number, y: number) {
  const [base, raised = ''] = name.split('^');
  let at = x;
  const pieces = [
    ...base.split(/([♭♯])/).map((piece) => [piece, 0]),
    ...raised.split(/([♭♯])/).map((piece) => [piece, 0.7]),
  ];
  const shapes = pieces.map(([piece, lift]) => {
    const glyph = { '♭': '\ued60', '♯': '\ued62' }[piece];
    const style = { font: glyph ? 'signs' : 'roman', size: (lift ? 0.75 : 1) * 2.4 };
    const shape = text(glyph ?? piece, at + (glyph ? 0.1 : 0), y - lift, style);
    at += widthOf(glyph ?? piece, style) + (glyph ? 0.25 : 0);
    return shape;
  });
  return shapes.join('');
}

const chords = (names: string[], y: number) =>
  names.map((name, index) => chord(name, noteX(2 * index) - 0.6, y)).join('');

describe('words around the music', { timeout: 120_000 }, () => {
  test('title, composer, part names, a tempo word and expression words', async () => {
    const page = await printPage(
      42,
      system(16, 29),
      text('Chanson d’été', 46, 5, { size: 4, anchor: 0.5 }),
      text('Words: Anonymous', PAGE.left, 9),
      text('Antonín Dvořák (1841-1904)', PAGE.right, 9, { anchor: 1 }),
      text('Allegro moderato', PAGE.left + 5, 13, { font: 'bold', size: 2.4 }),
      text('Flûte', PAGE.left - 1.5, 18.7, { anchor: 1 }),
      text('Cello', PAGE.left - 1.5, 31.7, { anchor: 1 }),
      text('dolce', noteX(1) - 0.6, 23, { font: 'italic', size: 2.4 }),
      text('poco rit.', noteX(8) - 0.6, 36, { font: 'italic', size: 2.4 }),
    );
    const score = await scan(page);
    expect(score).toMatchObject({
      title: 'Chanson d’été',
      composer: 'Antonín Dvořák',
      parts: [{ name: 'Flûte' }, { name: 'Cello' }],
    });
    expect(score.bars.map(({ tempo }) => tempo)).toEqual([
      { bpm: 114, text: 'Allegro moderato', implied: true },
      undefined,
      undefined,
    ]);
    expect([eventsOf(score)[1].words, eventsOf(score, 1)[8].words]).toEqual(['dolce', 'poco rit.']);
    expect([verseOf(score, 1), verseOf(score, 1, 1)]).toEqual(['', '']);
  });

  test('metronome marks with their note values', async () => {
    const mark = (note, isDotted, bpm, x, y) =>
      sign(note, x, y - 0.3) + (isDotted ? sign('dot', x + 1.3, y - 0.3) : '') + text(`= ${bpm}`, x + 2.4, y);
    const page = await printPage(
      30,
      system(8),
      system(21),
      text('Andante', PAGE.left + 4, 5, { font: 'bold', size: 2.4 }),
      mark('quarter', false, 72, PAGE.left + 14.5, 5),
      mark('half', false, 60, noteX(8), 5),
      mark('quarter', true, 108, noteX(0), 18),
      mark('eighth', false, 144, noteX(8), 18),
    );
    const score = await scan(page);
    expect(score.bars.map(({ tempo }) => tempo)).toEqual([
      { bpm: 72, text: 'Andante' },
      undefined,
      { bpm: 60, beat: noteLength(2) },
      { bpm: 108, beat: noteLength(4, 1) },
      undefined,
      { bpm: 144, beat: noteLength(8) },
    ]);
    expect(eventsOf(score)).toHaveLength(24);
  });

  test('chord symbols with flats, sharps, raised figures and bass notes', async () => {
    const page = await printPage(
      44,
      ...[7, 20, 33].map((top) => system(top)),
      chords(['C', 'Am7', 'B♭', 'F♯m', 'G^7', 'D/F♯'], 4.3),
      chords(['E♭maj7', 'Gsus4', 'Cdim', 'A♭/C', 'Dm^7♭5', 'F'], 17.3),
      chords(['C♯m7', 'E', 'B♭m6', 'G/B', 'A7', 'D^9'], 30.3),
    );
    const symbols = eventsOf(await scan(page)).map(({ chordSymbol }) => chordSymbol ?? '.');
    expect(symbols.join(' ')).toBe(
      'C . Am7 . Bb . F#m . G7 . D/F# . Ebmaj7 . Gsus4 . Cdim . Ab/C . Dm7b5 . F . C#m7 . E . Bbm6 . G/B . A7 . D9 .',
    );
  });

  test('rehearsal letters are not chords', async () => {
    const letters = [...'ABC'].map((letter, bar) => text(letter, noteX(4 * bar) - 2, 4, { font: 'bold', size: 2.6 }));
    const score = await scan(await printPage(16, system(7), ...letters));
    expect(eventsOf(score).filter(({ chordSymbol }) => chordSymbol)).toEqual([]);
  });

  const marksOf = ({ bars }) =>
    bars.map((bar) => bar.jump ?? ['segno', 'coda', 'toCoda', 'fine'].filter((key) => bar[key]).join('+'));
  const closing = (words, bar, y) => text(words, barlineX(bar), y, { font: 'italic', size: 2.4, anchor: 1 });

  test('Fine and D.C.', async () => {
    const page = await printPage(30, system(7), system(20), closing('Fine', 1, 14), closing('D.C. al Fine', 2, 17.5));
    expect(marksOf(await scan(page))).toEqual(['', 'fine', '', '', '', 'da-capo']);
  });

  test.each([
    ['in words', closing('To Coda', 1, 4.5)],
    ['by a sign', sign('coda', barlineX(1) - 1.2, 4.8, 3.4)],
  ])('D.S. al Coda, with the leap marked %s', async (_, leap) => {
    const signs = sign('segno', noteX(0) - 1, 4.8, 3.4) + sign('coda', barlineX(1) + 0.5, 17.8, 3.4);
    const page = await printPage(30, system(7), system(20), signs, leap, closing('D.S. al Coda', 1, 27));
    expect(marksOf(await scan(page))).toEqual(['segno', 'toCoda', '', '', 'dal-segno', 'coda']);
  });
});

describe('the text stage in a scan', { timeout: 120_000 }, () => {
  const VERSE = 'Do- na no- bis pa- cem in ter- ra, Do- mi- ne.';
  const song = () =>
    printPage(26, system(12), text('Evening Song', 46, 5, { size: 4, anchor: 0.5 }), lyrics(VERSE, 20));
  const scratch = async () => {
    const folder = await mkdtemp(path.join(tmpdir(), 'stavelight-text-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    return folder;
  };

  test('can be turned off', async () => {
    const score = await scan(await song(), { text: false });
    expect([score.title, verseOf(score, 1), eventsOf(score).length]).toEqual([undefined, '', 12]);
  });

  test('is on in the command unless --no-text is given', () => {
    const args = ['song.pdf', '-o', 'song.abc'];
    expect([args, [...args, '--no-text']].map(parseScanArguments)).toMatchObject([{ text: true }, { text: false }]);
  });

  test('yields to a given title, and draws what it read', async () => {
    const debugDir = await scratch();
    const score = await scan(await song(), { title: 'Mine', debugDir });
    expect([score.title, verseOf(score, 1)]).toEqual(['Mine', VERSE]);
    expect(await readdir(debugDir)).toContain('page-1-text.png');
  });

  test('leaves the notes and a warning when it fails', async () => {
    const modelDir = await scratch();
    for (const name of ['detector.onnx', 'detector.json'])
      await copyFile(path.join(findModelDir(), name), path.join(modelDir, name));
    const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    expect(eventsOf(await scan(await song(), { modelDir }))).toHaveLength(12);
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/text on page 1 was not read.*text\.json/));
  });
});
