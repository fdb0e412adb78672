import { readAbc } from '@stavelight/shared/abc-reader';
import { mixLines } from '@stavelight/shared/audio';
import { toTimeline } from '@stavelight/shared/score';
import { expect, test } from 'vitest';
import { roundSummaries } from '../dock/round-summaries';
import { partChoices } from '../my-part';
import { parseSettings } from './parse-settings';
import { midiAsHeard, scoreAsHeard, toPlayback } from './to-playback';
import { DEFAULT_SETTINGS, writtenBpm } from './view-settings';

function open(fields, body = 'C4 |') {
  const { score } = readAbc(`X:1\nM:4/4\nL:1/4\n${fields}K:C\n${body}\n`);
  return [score, toTimeline(score)];
}
const duet = () => open('V:1\nV:2\n', 'V:1\n[r:program 74] c4 | d4 |\nV:2\n[r:program 42] C4 | D4 |');
const playback = (changes, sheet) => toPlayback({ ...DEFAULT_SETTINGS, ...changes }, ...sheet);
const sounds = (changes, sheet = duet()) => [...mixLines(sheet[1].lines, playback(changes, sheet)).values()];

test.each([
  ['', 120],
  ['Q:3/8=54\n', 54],
  ['Q:1/8=300\n', 250],
])('with %j the tempo starts at %i', (field, bpm) => {
  expect(writtenBpm(open(field)[1])).toBe(bpm);
});

test('a file made as heard keeps later tempo changes in proportion', () => {
  const sheet = open('', 'C4 | C4 | [Q:1/4=60] D4 |');
  const heard = scoreAsHeard(...sheet, playback({ bpm: 60, transposition: -2, instrument: 'violin' }, sheet));
  expect(toTimeline(heard).notes.map(({ midi, durationSeconds }) => [midi, durationSeconds])).toEqual([
    [58, 4],
    [58, 4],
    [60, 8],
  ]);
  expect(heard.parts[0].program).toBe(40);
});

test.each([
  ['nothing muted', {}, [true, true]],
  ['a muted part', { mix: { p0: { muted: true } } }, [false, true]],
  ['a solo', { mix: { p0s0v0: { solo: true } } }, [true, false]],
  ['my part left out', { myPart: 'p1s0v0', myPartMode: 'silent' }, [true, false]],
])('with %s, the MIDI file has the lines that are heard', (_, changes, expected) => {
  const sheet = duet();
  const file = Buffer.from(midiAsHeard(...sheet, playback(changes, sheet)));
  const firstNotes = [Buffer.of(0x90, 72), Buffer.of(0x91, 60)];
  expect(firstNotes.map((noteOn) => file.includes(noteOn))).toEqual(expected);
});

test.each([
  ['the nearest to its own', {}, ['flute', 'cello']],
  ['the one chosen for all', { instrument: 'organ' }, ['organ', 'organ']],
  ['the one on its strip', { instrument: 'organ', mix: { p1s0v0: { instrument: 'harp' } } }, ['organ', 'harp']],
])('a part plays on %s', (_, changes, instruments) => {
  expect(sounds(changes).map(({ instrument }) => instrument.id)).toEqual(instruments);
});

test.each([
  ['louder', [0.33, 1.5]],
  ['alone', [0, 1]],
  ['silent', [1, 0]],
])('my part can be heard %s', (myPartMode, gains) => {
  expect(sounds({ myPart: 'p1s0v0', myPartMode }).map(({ gain }) => gain)).toEqual(gains);
});

test("a pianist's part is a whole hand, whatever voices it has", () => {
  const piano = open(
    '%%score {(1 2) | 3}\nV:1\nV:2\nV:3\n',
    'V:1\nc4 | d4 | e4 |\nV:2\nx4 | F4 | x4 |\nV:3\nC4 | C4 | C4 |',
  );
  const choices = partChoices(piano[1].lines).map(({ id }) => id);
  expect(choices).toHaveLength(2);
  expect(sounds({ myPart: choices[0], myPartMode: 'alone' }, piano).map(({ gain }) => gain)).toEqual([1, 1, 0]);
});

test('rounds follow one another, each at its own tempo', () => {
  const sheet = duet();
  const rounds = [
    { bpm: 60, transposition: 0, times: 2 },
    { bpm: 120, transposition: 2, times: 1 },
  ];
  expect(roundSummaries(rounds, sheet[1], playback({ rounds }, sheet))).toEqual([
    { pass: 0, startSeconds: 0, totalSeconds: 16, secondsPerBar: 4 },
    { pass: 2, startSeconds: 16, totalSeconds: 4, secondsPerBar: 2 },
  ]);
});

test('stored settings come back as they were', () => {
  const settings = {
    ...DEFAULT_SETTINGS,
    bpm: 84,
    myPart: 'p1s0v0',
    loop: { from: 1, to: 2 },
    trainer: { stepBpm: 4, targetBpm: 100 },
    rounds: [{ bpm: 60, transposition: -1, times: 9 }],
    mix: { p0: { volume: 20, muted: true, solo: false, instrument: 'oboe' } },
    tablature: 'guitar',
    follow: false,
  };
  expect(parseSettings(JSON.parse(JSON.stringify(settings)), ...duet())).toEqual(settings);
});

test.each([
  [undefined, {}],
  ['text', {}],
  [{ bpm: 'fast', rounds: [null], mix: 3, tablature: 'lute', follow: 0, instrument: 'kazoo' }, {}],
  [
    { bpm: 900, transposition: -40 },
    { bpm: 250, transposition: -12 },
  ],
  [{ myPart: 'p7s0v0', mix: { p7: { solo: true } }, loop: { from: 5, to: 9 } }, {}],
  [{ loop: { from: 1, to: 9 } }, { loop: { from: 1, to: 2 } }],
])('stored settings %j are fitted to the score', (stored, kept) => {
  expect(parseSettings(stored, ...duet())).toEqual({ ...DEFAULT_SETTINGS, ...kept });
});
