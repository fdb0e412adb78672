/** Answers by the id of their step: one option's value, or several. */
export type SurveyAnswers = Record<string, string | string[]>;
