import { STARTING_LEVELS, type StartingLevel, type SurveyAnswers, VOCAL_RANGES } from '@stavelight/shared/contract';
import { INSTRUMENTS } from '@stavelight/shared/theory';
import type { Row } from '../../platform/db/schema';
import { SURVEY_STEPS } from './survey-steps';

type Settings = Pick<Row<'users'>, 'survey' | 'vocal_range' | 'default_instrument' | 'starting_level'>;

/** In the order of the levels that they suggest. */
const EXPERIENCE = ['beginner', 'some', 'many', 'professional'];

const EAR_QUESTIONS = SURVEY_STEPS.flatMap(({ id, options }) => {
  const correct = options.find((option) => option.is_correct);
  return correct ? [{ id, correct: correct.value }] : [];
});

/** The settings that these answers choose. One that they say nothing about is left out, and so stays as it is. */
export function readSurvey(survey: SurveyAnswers): Partial<Settings> {
  const range = VOCAL_RANGES.find((name) => name === survey.vocal_range);
  const instrument = INSTRUMENTS.find(({ id }) => id === survey.instrument);
  const level = startingLevel(survey);
  return {
    survey,
    ...(range && { vocal_range: range }),
    ...(instrument && { default_instrument: instrument.id }),
    ...(level && { starting_level: level }),
  };
}

/** Experience suggests the level, and each ear question that was missed or skipped lowers the highest allowed. */
function startingLevel(survey: SurveyAnswers): StartingLevel | undefined {
  const experience = EXPERIENCE.findIndex((name) => name === survey.experience);
  if (experience < 0) return undefined;
  const answered = EAR_QUESTIONS.filter(({ id }) => id in survey);
  if (answered.length === 0) return STARTING_LEVELS[Math.min(experience, 1)];

  const missed = EAR_QUESTIONS.filter(({ id, correct }) => survey[id] !== correct).length;
  // A beginner who gets all of them right would find the easy level dull.
  if (missed === 0) return STARTING_LEVELS[Math.max(experience, 1)];
  return STARTING_LEVELS[Math.max(0, Math.min(experience, STARTING_LEVELS.length - 1 - missed))];
}
