import abcjs from 'abcjs';
import { expect, test, vi } from 'vitest';
import { formatFraction, toTimeline } from '../score';
import { pitchName } from '../theory';
import { readAbc } from './read-abc';

const tune = (body, header = 'M:4/4\nL:1/4\nK:G') => `X:1\n${header}\n${body}\n`;
const staffOf = (text, part = 0) => readAbc(text).score.parts[part].staves[0];
const eventsOf = (text, part) => staffOf(text, part).measures.flatMap(({ voices }) => voices[0]?.events ?? []);
const pitchesOf = (text, part) =>
  eventsOf(text, part)
    .flatMap(({ notes = [] }) => notes.map(({ pitch }) => pitchName(pitch)))
    .join(' ');

test('the key, earlier accidentals in the bar and ties decide a pitch', () => {
  expect(pitchesOf(tune('F =F F ^c- | c c f F, |]'))).toBe('F#4 F4 F4 C#5 C#5 C5 F#5 F#3');
});

test('modes and octave clefs give sounding pitches', () => {
  expect(pitchesOf(tune('F c B', 'L:1/4\nK:Edor clef=treble-8'))).toBe('F#3 C#4 B3');
});

test('broken rhythm, tuplets and bar-long rests give exact lengths', () => {
  const lengths = eventsOf(tune('A>B (3cde z2 | z8 | Z2 |', 'M:3/4\nL:1/8\nK:C')).map(({ duration }) =>
    formatFraction(duration),
  );
  expect(lengths.join(' ')).toBe('3/16 1/16 1/12 1/12 1/12 1/4 3/4 3/4 3/4');
});

test('an upbeat, repeats and endings over a line break are played as written', () => {
  const { score } = readAbc(tune('D |: G4 |1 A4 |\nB4 :|2 c4 |]'));
  expect(score.bars[0].partial).toBe('pickup');
  expect(toTimeline(score).bars.map(({ bar }) => bar)).toEqual([0, 1, 2, 3, 1, 4]);
});

test('a voice stays on its staff when the one above has fewer lines', () => {
  const text = tune('V:S\nc4 | d4 |\nV:B clef=bass\nC,4 |\nD,4 |');
  expect([pitchesOf(text, 0), pitchesOf(text, 1)]).toEqual(['C5 D5', 'C3 D3']);
});

test('an overlay becomes a second voice', () => {
  expect(staffOf(tune('c4 | d4 & G2 A2 |')).measures.map(({ voices }) => voices.length)).toEqual([1, 2]);
});

test('syllables pass over rests, and verses stay apart', () => {
  const lyrics = eventsOf(tune('G z A B | c d2 |\nw: A-ve_ Ma~ri a\nw: * | two')).map((event) => event.lyrics);
  expect(lyrics).toEqual([
    [{ verse: 1, text: 'A', hyphen: true }],
    undefined,
    [{ verse: 1, text: 've', extend: true }],
    undefined,
    [
      { verse: 1, text: 'Ma ri' },
      { verse: 2, text: 'two' },
    ],
    [{ verse: 1, text: 'a' }],
  ]);
});

test('an error is given at its line and column, in plain text', () => {
  const text = `% a comment\r\n\r\n${tune('G A B c |\nd <b? e |').replaceAll('\n', '\r\n')}`;
  expect(readAbc(text)).toEqual({
    ok: false,
    errors: [{ line: 8, column: 5, message: 'This character is not part of ABC here.' }],
  });
});

test.each([
  ['', 1, 'no music'],
  [tune('G0 |'), 5, 'length'],
  [tune("c'''''''' |"), 5, 'too high'],
  [tune('G |\n[M:3/0] A |'), 6, 'metre'],
  [tune('Z99999999 |'), 5, 'at most 10000 bars'],
])('%j is refused at line %i', (text, line, cause) => {
  expect(readAbc(text).errors).toMatchObject([{ line, message: expect.stringContaining(cause) }]);
});

test('what the score cannot hold is reported', () => {
  expect(readAbc(tune('G4 |\n!trill!A4 |\n\nFrom an old book.')).warnings).toMatchObject([
    { line: 6, message: 'The sign !trill! is not kept in the score.' },
    { line: 8, message: expect.stringContaining('blank line') },
  ]);
});

test.each([
  ['10000 bars', 'G4|\n'.repeat(10_001)],
  ['128 voices', Array.from({ length: 129 }, (_, voice) => `V:${voice}\nG4|`).join('\n')],
])('more than %s are refused before the slow parser starts', (limit, body) => {
  const parse = vi.spyOn(abcjs, 'parseOnly');
  expect(readAbc(tune(body)).errors).toMatchObject([{ message: `A score has at most ${limit}.` }]);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

test('bar lines in words, comments and double bars do not count towards the limit', () => {
  const many = 'a|'.repeat(10_001);
  expect(readAbc(tune(`"^${many}"G4 || A4 |] % ${many}\nW: ${many}`)).score.bars).toHaveLength(2);
});
