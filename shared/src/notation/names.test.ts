import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { readAbc } from '../abc-reader';
import messages from '../i18n/locales/en/notation.json';
import { findLines } from '../score';
import { INSTRUMENTS } from '../theory';
import { TONE_NAME_MARK, withNames } from './tone-names';
import { musicNames } from './use-music-names';

const names = musicNames(await createInstance().init({ lng: 'en', resources: { en: { translation: messages } } }));
const read = (text) => readAbc(`X:1\nL:1/4\n${text}\n`).score;

test('every instrument has a name', () => {
  expect(Object.keys(messages.instruments)).toEqual(INSTRUMENTS.map(({ id }) => id));
});

test.each([
  ['K:C\nC4 |', ['Melody']],
  ['K:C\n[CE]4 |', ['Upper voice', 'Lower voice']],
  [
    '%%score 1 {2 | 3}\nV:1 name="Flute"\nV:2\nV:3\nK:C\nV:1\nc4 |\nV:2\nE4 |\nV:3\nC4 |',
    ['Flute', 'Piano, right hand', 'Piano, left hand'],
  ],
  [
    'V:1 name="Alto 1"\nV:2 name="Alto 2"\nV:3 name="B."\nK:C\nV:1\nc4 |\nV:2\nE4 |\nV:3\nC4 |',
    ['Alto 1', 'Alto 2', 'Bass'],
  ],
])('the lines of %j are told apart', (text, expected) => {
  const score = read(text);
  expect(findLines(score).map((line, _, lines) => names.line(line, lines, score))).toEqual(expected);
});

test('a signature without a mode names both keys', () => {
  expect([false, true].map((german) => names.key({ fifths: -2 }, german))).toEqual([
    'B♭ major / G minor',
    'B-Dur / g-Moll',
  ]);
});

test('note names go above the words, which stay on one line', () => {
  const named = withNames(read('K:F\n"Bb/D"[DB]2 "Bm"=B2 |\nw: Ho-ly'), { toneNames: true, german: true });
  const { events } = named.parts[0].staves[0].measures[0].voices[0];
  const texts = ({ chordSymbol, lyrics }) => [
    chordSymbol,
    ...lyrics.map(({ verse, text }) => verse + text.replace(TONE_NAME_MARK, '')),
  ];
  expect(events.map(texts)).toEqual([
    ['B/D', '1B', '2D', '3Ho'],
    ['Hm', '1H', '2', '3ly'],
  ]);
});

test('the names of two voices share rows with neither each other nor the words', () => {
  const named = withNames(read('%%score (1 2)\nK:C\nV:1\nc4 |\nw: A\nV:2\nE2 F2 |\nw: * men'), { toneNames: true });
  const { voices } = named.parts[0].staves[0].measures[0];
  const rows = ({ lyrics }) => lyrics.map(({ verse, text }) => verse + text.replace(TONE_NAME_MARK, '')).join(' ');
  expect(voices.map(({ events }) => events.map(rows))).toEqual([['1C 2E 3A'], ['', '1 2F 3men']]);
});
