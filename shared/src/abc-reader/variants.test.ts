import { expect, test } from 'vitest';
import { writeAbc } from '../score';
import { readAbc } from './read-abc';

const HEADER = 'X:1\nT:Tune\nM:2/4\nL:1/4\nK:G\n';
const TUNE = `${HEADER}"G"G A|B f'|]\n`;
const lyricsOf = (text) =>
  readAbc(text)
    .score.parts[0].staves[0].measures.flatMap(({ voices }) => voices[0].events)
    .map(({ lyrics = [] }) => lyrics.map((lyric) => lyric.text).join('/'));

test.each(
  Object.entries({
    'Windows line ends, twice converted': TUNE.replaceAll('\n', '\r\r\n'),
    'a blank line after the header and one in the music': TUNE.replace('G\n', 'G\n\n').replace('|B', '|\n\nB'),
    'indented lines': TUNE.replace(/^/gm, '\t '),
    'spaces around colons': TUNE.replaceAll(':', ' : '),
    'no-break spaces and curled quotes': TUNE.replaceAll(' ', '\u00A0').replace('"G"', '“G”').replace("'", '’'),
    'a code fence and an end-of-file mark': `\`\`\`abc\n${TUNE}\`\`\`\n\x1A`,
    'its metre and unit in the file header': `%abc-2.1\nM:2/4\nL:1/4\n\n${TUNE.replace('M:2/4\nL:1/4\n', '')}`,
    'a title page before it': `X:0\nT:My tunes\n\n${TUNE}`,
    'line breaks marked with a dollar': TUNE.replace('K:', 'I:linebreak $\nK:').replace('|B', '|$B'),
    'a field that goes on': TUNE.replace('M:', 'H:Heard in\n+:Clare\nM:'),
    'its key in lower case': TUNE.replace('K:G', 'K:g'),
  }),
)('a tune with %s is the same tune', (_, text) => {
  const reading = readAbc(text);
  expect(reading).toMatchObject({ warnings: [] });
  expect(reading.score).toEqual(readAbc(TUNE).score);
  const typed = text.replace(/\r\n?/g, '\n');
  expect(reading.ranges.slice(1, 3).map(({ start, end }) => typed.slice(start, end))).toEqual(['A', 'B']);
});

test.each([
  ['a bass part in treble letters', `${HEADER}V:1 clef=bass middle=d\nga|]`, 'G,2 A,2'],
  ['a repeat sign with one bar line', `${HEADER}GA:|:Bc:|`, '::'],
  ['a real flat in the key', `${HEADER.replace('K:G', 'K:B♭')}GA|]`, 'K:Bb'],
  ['a tempo word without quotes', `Q:Allegro\n${HEADER.slice(4)}GA|]`, 'Q:"Allegro"'],
  ['a MIDI program', `${HEADER}%%MIDI program 1 40\nGA|]`, '[r:program 40]'],
  ['a dotted bar line', `${HEADER}GA.|Bc|]`, '[r:dashed]'],
])('%s is understood', (_, text, written) => {
  expect(writeAbc(readAbc(text).score).text).toContain(written);
});

test.each([
  ['after a comment', 'GA|Bc|]\n% verse 1\nw:a b c d'],
  ['carried on with a backslash', 'GA|Bc|]\nw:a b\\\nw:c d'],
  ['carried on with a plus', 'GA|Bc|]\nw:a b-\n+:c d'],
  ['after the whole tune', 'GA|\nBc|]\nw:a b c d'],
])('words %s find their notes', (_, body) => {
  expect(lyricsOf(HEADER + body)).toEqual(['a', 'b', 'c', 'd']);
});

test('accents are read in each of their spellings, and punctuation is written plainly', () => {
  const text = `${HEADER}GA|Bc|]\nw:sch\\"o\\ss f&uuml;r~&#233; ni\\~no\u0301 "tide;"`;
  expect(lyricsOf(text)).toEqual(['schöß', 'für é', 'niñó', '"tide;"']);
  expect(writeAbc(readAbc(text).score).text).toContain('w:schöß für~é niñó "tide;"');
});

test('an error in an indented line after blank ones is given where it stands', () => {
  expect(readAbc(`${HEADER}\n% a comment\n  G ?? A|`).errors).toMatchObject([{ line: 8, column: 5 }]);
});

test('a second tune and an order of parts are reported', () => {
  const { warnings } = readAbc(`${TUNE.replace('K:', 'P:AAB\nK:')}\nT:Another\nK:C\nCD|]`);
  expect(warnings.map(({ line }) => line)).toEqual([5, 9]);
});
