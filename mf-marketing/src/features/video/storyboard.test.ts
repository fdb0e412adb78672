import { describe, expect, test } from 'vitest';
import de from '../../locales/de/video.json';
import en from '../../locales/en/video.json';
import { placeOf } from './problem';
import { CHOICES, defaultSettings, restoreSettings, type Settings } from './settings';
import { sceneAt, writeStoryboard } from './storyboard';

const defaults = defaultSettings((key) => key);
const quizOf = (...questions: object[]) => JSON.stringify(questions, null, 1);
const question = (abc: string, options = ['a', 'b', 'c']) => ({ abc, options });

function storyboard(changes: Partial<Settings>) {
  const reading = writeStoryboard({ ...defaults, ...changes });
  if (!reading.ok) throw new Error(JSON.stringify(reading.problems));
  return reading.value;
}

const scenes = (changes: Partial<Settings>) =>
  storyboard(changes).scenes.map(({ kind, seconds }) => `${kind} ${Number(seconds.toFixed(3))}`);

/** Each as "box line:column key". */
function problems(changes: Partial<Settings>) {
  const settings = { ...defaults, ...changes };
  const reading = writeStoryboard(settings);
  return (reading.ok ? [] : reading.problems).map(({ box, key, offset }) => {
    const place = offset === undefined ? '' : ` ${Object.values(placeOf(settings[box], offset)).join(':')}`;
    expect(key.split('.').reduce((texts, name) => texts[name], en.problems)).toBeTypeOf('string');
    return `${box}${place} ${key}`;
  });
}

describe('a quiz', () => {
  test('each round listens, shows the answers, counts 3 s and shows the result for 2 s', () => {
    const round = (seconds: number) => [`listening ${seconds}`, 'answers 1', 'countdown 3', 'result 2'];
    const quiz = quizOf(question('C E|'), question('C4|G4|'));
    expect(scenes({ quiz })).toEqual(['play-quiz 2', ...round(1.2), ...round(4.8)]);
    const board = storyboard({ quiz });
    expect([0, 9.19, 9.2, 99].map((seconds) => sceneAt(board, seconds))).toMatchObject([
      { kind: 'play-quiz' },
      { kind: 'result', clip: 0 },
      { kind: 'listening', clip: 1 },
      { kind: 'result', clip: 1 },
    ]);
  });

  test('the first option stays the right one, wherever it is shown', () => {
    const quiz = quizOf(question('C|', ['right', 'wrong', 'worse']));
    const rounds = Array.from({ length: 20 }, (_, day) => storyboard({ quiz, day: day + 1 }).rounds[0]);
    expect(new Set(rounds.map(({ options, correct }) => options[correct]))).toEqual(new Set(['right']));
    expect(new Set(rounds.map(({ correct }) => correct))).toEqual(new Set([0, 1, 2]));
    expect(storyboard({ quiz, day: 1 }).rounds[0]).toEqual(rounds[0]);
  });

  test('notes take the header’s key, unless they bring their own', () => {
    const { clips } = storyboard({ header: 'L:1/4\nK:D', quiz: quizOf(question('F|'), question('L:1/4\nK:C\nF|')) });
    expect(clips.map(({ timeline }) => timeline.notes[0].midi)).toEqual([66, 65]);
  });
});

describe('a melody video', () => {
  const melody = { type: 'melody', A: 'C4|', B: 'C4|D4|', C: 'C4|D4|E4|' } as const;

  test('is a hook, the chosen melody, 2 s for comments and 3 s for the call to action', () => {
    expect(scenes({ ...melody, played: 'C' })).toEqual(['hook 3', 'melody 7.2', 'comment 2', 'call-to-action 3']);
  });

  test('the tempo control wins over a marking', () => {
    expect(scenes({ ...melody, tempo: 40, header: 'L:1/4\nQ:1/4=200\nK:C', played: 'A' })[1]).toBe('melody 6');
  });

  test('a blank line loses no notes', () => {
    expect(storyboard({ ...melody, A: 'C D|\n\nE F' }).clips[0].timeline.notes).toHaveLength(4);
  });

  test('is not held up by a broken quiz', () => {
    expect(problems({ ...melody, quiz: '{' })).toEqual([]);
  });
});

test.each<[string, Partial<Settings>, string]>([
  ['no text', { quiz: '' }, 'quiz not-a-list'],
  ['no list', { quiz: '{}' }, 'quiz 1:1 not-a-list'],
  ['a missing comma', { quiz: '[{\n"abc": "C|"\n"options": []}]' }, 'quiz 3:1 json.CommaExpected'],
  ['a trailing comma', { quiz: '[{"abc": "C|"},\n]' }, 'quiz 1:15 json.TrailingComma'],
  ['curled quotes', { quiz: '[{“abc”: 1}]' }, 'quiz 1:3 json.InvalidSymbol'],
  ['an open list', { quiz: '[{}' }, 'quiz 1:4 json.CloseBracketExpected'],
  ['a misspelt field', { quiz: '[{"ABC": "C|"}]' }, 'quiz 1:3 unknown-field'],
  ['a field given twice', { quiz: '[{"abc": "C", "abc": "D"}]' }, 'quiz 1:15 repeated-field'],
  ['one option', { quiz: quizOf(question('C|', ['a'])) }, 'quiz 4:14 no-options'],
  ['an option given twice', { quiz: quizOf(question('C|', ['a', 'b', 'a'])) }, 'quiz 7:4 repeated-option'],
  ['a long option', { quiz: quizOf(question('C|', ['a', 'b'.repeat(41)])) }, 'quiz 6:4 label-too-long'],
  ['a slip in ABC, after an escape', { quiz: quizOf(question('C D|\nE ? F|')) }, 'quiz 3:19 abc'],
  ['only rests', { quiz: quizOf(question('z4|')) }, 'quiz 3:11 no-notes'],
  ['eleven questions', { quiz: quizOf(...Array(11).fill(question('C|'))) }, 'quiz 82:2 too-many-questions'],
  ['over three minutes', { quiz: quizOf(...Array(10).fill(question('C4|'.repeat(8)))) }, 'quiz video-too-long'],
  ['too much text', { quiz: ' '.repeat(10_001) }, 'quiz text-too-long'],
  ['a header with no key', { header: 'M:4/4' }, 'header no-key'],
  ['notes in the header', { header: 'K:C\nC D E|' }, 'header 2:1 not-a-field'],
  ['an unknown key', { header: 'M:4/4\nK:Q' }, 'header 2:1 abc'],
  ['a slip in a melody', { type: 'melody', B: 'C D|\nE ? F|' }, 'B 2:3 abc'],
  ['an empty melody', { type: 'melody', C: ' ' }, 'C no-notes'],
  ['nine bars', { type: 'melody', A: 'C4|'.repeat(9) }, 'A too-many-bars'],
  ['over 30 seconds', { type: 'melody', tempo: 40, A: 'C4|'.repeat(6) }, 'A clip-too-long'],
  ['three staves', { type: 'melody', A: 'V:1\nC4|\nV:2\nC4|\nV:3\nC4|' }, 'A too-many-staves'],
])('%s is reported at its place', (_name, changes, problem) => {
  expect(problems(changes)).toEqual([problem]);
});

test('thousands of opening brackets are refused', () => {
  expect(problems({ quiz: '['.repeat(10_000) })).toHaveLength(1);
});

test('a stored draft keeps what is valid, and a day stays within its challenge', () => {
  const stored = { level: 'platinum', challenge: 'chord', day: 45, tempo: 999, A: 'G4|', B: 7 };
  expect(restoreSettings(stored, defaults)).toEqual({ ...defaults, challenge: 'chord', day: 7, tempo: 250, A: 'G4|' });
  expect(restoreSettings(undefined, defaults)).toEqual(defaults);
});

test('every choice has its words in both languages', () => {
  for (const { choices } of [en, de])
    for (const [name, values] of Object.entries(CHOICES)) expect(Object.keys(choices[name])).toEqual(values);
});
