import { preloadNotes } from '@stavelight/shared/audio';
import { type EarOption, type EarTestResponse, type RecordedAnswer, rightOption } from '@stavelight/shared/contract';
import { output } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { ArrowRight } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { testPath } from '../../common/addresses';
import { reportTest, type TestOutcome } from '../../common/report-test';
import { ScoreResult } from '../../common/result/score-result';
import { TrainingFrame } from '../../common/training-frame';
import { useExit } from '../../common/use-exit';
import { Mistakes } from './mistakes';
import { QuestionView } from './question-view';
import { WarmUp } from './warm-up';

interface Props {
  title: string;
  test: EarTestResponse;
  /** The part of the sheet, in a test that is drawn from one. */
  line?: string;
}

const WARM_UP = -1;

export function EarTest({ title, test, line }: Props): ReactElement {
  const { t } = useTranslation('training');
  const { questions, sheet } = test;
  const [index, setIndex] = useState(WARM_UP);
  const [answers, setAnswers] = useState<RecordedAnswer[]>([]);
  const [outcome, setOutcome] = useState<TestOutcome>();
  const exit = useExit('ear', index !== WARM_UP && !outcome);
  const question = questions[index];

  // With every sample fetched now, the test goes on if the connection does not.
  useEffect(() => {
    const sounds = questions.flatMap(({ lead_in, resolution = [], options }) => [
      ...lead_in,
      ...resolution,
      ...options.flatMap(({ sound }) => sound),
    ]);
    void preloadNotes(output, new Set(sounds.flatMap(({ midi }) => midi)));
  }, [questions]);

  function answer({ value, is_correct }: EarOption, seconds: number): void {
    if (!question) return;
    if (answers.filter((given) => given.is_correct).length >= (test.free_right_answers ?? Infinity))
      return exit.toPaywall();
    const all = [
      ...answers,
      { category: question.category, item: rightOption(question).value, answer: value, is_correct, seconds },
    ];
    setAnswers(all);
    // Reported now, so that closing the tab on the last question's feedback loses nothing.
    if (all.length < questions.length) return;
    setOutcome(
      reportTest({
        area: 'ear',
        category: test.category.value,
        level: test.level.value,
        is_from_sheet: sheet !== null,
        answers: all,
      }),
    );
  }

  if (outcome && !question) {
    return (
      <TrainingFrame {...{ title, exit }}>
        <ScoreResult
          {...{ outcome, exit }}
          onAgain={(level) =>
            exit.leave(testPath('ear', { category: test.category.value, level, sheet_id: sheet?.id, line }))
          }
        >
          <Mistakes {...{ questions, answers }} />
        </ScoreResult>
      </TrainingFrame>
    );
  }

  const chosen = question?.options.find(({ value }) => value === answers[index]?.answer);
  const canGoOn = !question || chosen !== undefined;
  const nextLabel = !question ? 'ear.start' : outcome ? 'ear.finish' : 'ear.next';
  return (
    <TrainingFrame
      {...{ title, exit }}
      step={question && { number: index + 1, count: questions.length }}
      footer={
        <Button
          key={`${index} ${canGoOn}`}
          variant="primary"
          size="lg"
          icon={ArrowRight}
          autoFocus={chosen !== undefined}
          disabled={!canGoOn}
          onClick={() => setIndex(index + 1)}
        >
          {t(nextLabel)}
        </Button>
      }
    >
      {question ? (
        <QuestionView key={question.id} {...{ question, chosen }} isPaused={exit.isAsking} onAnswer={answer} />
      ) : (
        <WarmUp test={test} />
      )}
    </TrainingFrame>
  );
}
