import { readAbc } from '@stavelight/shared/abc-reader';
import { VOCAL_RANGES } from '@stavelight/shared/contract';
import { toTimeline } from '@stavelight/shared/score';
import { midiRange, VOICE_RANGES } from '@stavelight/shared/theory';
import { expect, test } from 'vitest';
import { readSurvey } from './read-survey';
import { SURVEY_STEPS } from './survey-steps';

const step = (id) => SURVEY_STEPS.find((candidate) => candidate.id === id);
const correct = (id) => step(id).options.filter((option) => option.is_correct);
const heard = (id) => toTimeline(readAbc(step(id).abc).score).notes.map(({ midi }) => midi + step(id).transposition);
const semitones = (id) => [...new Set(heard(id).map((midi) => midi - heard(id)[0]))];

test('what each ear question plays is its one right answer', () => {
  expect([correct('ear_direction'), semitones('ear_direction')]).toMatchObject([[{ value: 'down' }], [0, -4]]);
  expect([correct('ear_chord'), semitones('ear_chord')]).toMatchObject([[{ value: 'minor' }], [0, 3, 7]]);
  expect([correct('ear_interval'), semitones('ear_interval')]).toMatchObject([[{ value: 'P5' }], [0, 7]]);
  expect(heard('ear_piano')).toEqual(
    [step('ear_piano').options[0], ...correct('ear_piano')].map((key) => key.midi_value),
  );
});

test('every voice is offered with the range that its exercises use, and every instrument named is known', () => {
  for (const voice of VOCAL_RANGES) {
    const { tag } = step('vocal_range').options.find(({ value }) => value === voice);
    expect(midiRange(...tag.split('–')), voice).toEqual(VOICE_RANGES[voice]);
  }
  const unknown = step('instrument').options.filter(
    ({ value }) => !readSurvey({ instrument: value }).default_instrument,
  );
  expect(unknown.map(({ value }) => value)).toEqual(['other', 'none']);
});

test.each([
  ['beginner', 4, 'medium'],
  ['beginner', 3, 'easy'],
  ['some', 2, 'medium'],
  ['many', 4, 'hard'],
  ['many', 2, 'medium'],
  ['professional', 4, 'expert'],
  ['professional', 3, 'hard'],
  ['professional', 0, 'easy'],
  [undefined, 4, undefined],
])('experience %s with %i right starts at %s', (experience, right, level) => {
  const ear = SURVEY_STEPS.filter(({ abc }) => abc).map(({ id }, index) => [
    id,
    index < right ? correct(id)[0].value : 'wrong',
  ]);
  expect(readSurvey({ experience, ...Object.fromEntries(ear) }).starting_level).toBe(level);
});
