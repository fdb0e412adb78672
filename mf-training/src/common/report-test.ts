import { type EarResult, percentScore, type RecordedAnswer, type VocalResult } from '@stavelight/shared/contract';
import { bus, type Delivery, reportTraining } from '@stavelight/shared/runtime';

type Facts = 'category' | 'level';
export type FinishedTest = { answers: RecordedAnswer[] } & (
  | ({ area: 'ear' } & Pick<EarResult, Facts | 'is_from_sheet'>)
  | ({ area: 'vocal' } & Pick<VocalResult, Facts>)
);

export interface TestOutcome {
  area: FinishedTest['area'];
  category: FinishedTest['category'];
  level: FinishedTest['level'];
  score: number;
  delivery: Promise<Delivery>;
}

/** Someone who takes longer than this over a question has walked away from it. */
const LONGEST_ANSWER_SECONDS = 120;

/** Takes one answer for each question, with the `seconds` it took, and works out score and time from them. */
export function reportTest(test: FinishedTest): TestOutcome {
  const answers = test.answers.map((answer) => ({
    ...answer,
    seconds: Math.min(LONGEST_ANSWER_SECONDS, Math.round(10 * (answer.seconds ?? 0)) / 10),
  }));
  const score = percentScore(answers.filter(({ is_correct }) => is_correct).length, answers.length);
  const seconds = Math.ceil(answers.reduce((sum, answer) => sum + answer.seconds, 0));
  const result = { level: test.level, answers, score, time_in_seconds: seconds };
  const delivery =
    test.area === 'ear'
      ? reportTraining('submitEar', { ...result, category: test.category, is_from_sheet: test.is_from_sheet })
      : reportTraining('submitVocal', { ...result, category: test.category });
  bus.emit('training:completed', { area: test.area });
  return { area: test.area, category: test.category, level: test.level, score, delivery };
}
