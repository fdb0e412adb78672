import { readAbc } from '@stavelight/shared/abc-reader';
import { toTimeline } from '@stavelight/shared/score';
import { INSTRUMENTS } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import messages from '../../locales/en/viewer.json';
import { scoreAsHeard, toPlayback, writtenSettings } from './view-settings';

function open(tempoField, body = 'C4 |') {
  const { score } = readAbc(`X:1\nM:4/4\nL:1/4\n${tempoField}K:C\n${body}\n`);
  return [score, toTimeline(score)];
}

test.each([
  ['', 120],
  ['Q:3/8=54\n', 54],
  ['Q:1/8=300\n', 250],
])('with %j the tempo starts at %i', (field, bpm) => {
  expect(writtenSettings(...open(field)).bpm).toBe(bpm);
});

test('a file made as heard keeps later tempo changes in proportion', () => {
  const [score, timeline] = open('', 'C4 | C4 | [Q:1/4=60] D4 |');
  const playback = toPlayback({ bpm: 60, transposition: -2, instrument: INSTRUMENTS[8] }, timeline);
  const heard = scoreAsHeard(score, timeline, playback);
  expect(toTimeline(heard).notes.map(({ midi, durationSeconds }) => [midi, durationSeconds])).toEqual([
    [58, 4],
    [58, 4],
    [60, 8],
  ]);
  expect(heard.parts[0].program).toBe(40);
});

test('every instrument has a name', () => {
  expect(Object.keys(messages.instruments)).toEqual(INSTRUMENTS.map(({ id }) => id));
});
