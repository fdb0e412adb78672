import { expect, test } from 'vitest';
import german from './german.json';
import { SURVEY_STEPS } from './survey-steps';
import { TEXT_FIELDS } from './translate';
import { TUTORIAL_SLIDES } from './tutorial-slides';

/** Note names and ranges read the same in German, unless they hold a B. */
const SAME_IN_GERMAN = /^[AC-G](\d–[AC-G]\d)?$/;

test('the German table holds exactly the texts of the survey and the slides', () => {
  const texts = new Set();
  JSON.stringify([SURVEY_STEPS, TUTORIAL_SLIDES], (field, value) => {
    if (TEXT_FIELDS.has(field) && !SAME_IN_GERMAN.test(value)) texts.add(value);
    return value;
  });
  expect(new Set(Object.keys(german))).toEqual(texts);
});
