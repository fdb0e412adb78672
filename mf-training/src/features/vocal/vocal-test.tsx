import { preloadNotes, useWakeLock } from '@stavelight/shared/audio';
import { buildVocalTest, type Level, type RecordedAnswer, type VocalCategory } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { output } from '@stavelight/shared/runtime';
import { Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useCallback, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { testPath } from '../../common/addresses';
import { reportTest, type TestOutcome } from '../../common/report-test';
import { ScoreResult } from '../../common/result/score-result';
import { RangeButton } from '../../common/singing/range-button';
import { RangeDialog } from '../../common/singing/range-dialog';
import { useVoice } from '../../common/singing/use-voice';
import { useVoiceRange } from '../../common/singing/use-voice-range';
import { VoiceDialog } from '../../common/singing/voice-dialog';
import { training } from '../../common/training-api';
import { TrainingFrame } from '../../common/training-frame';
import { useExit } from '../../common/use-exit';
import { Question } from './question';
import { WarmUp } from './warm-up';

export interface VocalTestProps {
  category: VocalCategory;
  level: Level;
}

export function VocalTest({ category, level }: VocalTestProps): ReactElement {
  const { t } = useTranslation('training');
  const voice = useVoice();
  const { range } = useVoiceRange();
  const load = useLoad(useCallback(() => training.getVocalTest({ category, level }), [category, level]));
  const test = load.status === 'data' ? load.data : undefined;
  // The server's seed makes the same test again in whatever range the singer changes to.
  const questions = useMemo(
    () => test && buildVocalTest({ category, level, range, seed: test.seed, review: test.review }),
    [test, category, level, range],
  );
  // With every sample fetched now, the test goes on if the connection does not.
  useEffect(() => {
    const notes = questions?.flatMap(({ prompt, pitch }) => [...prompt.flatMap(({ midi }) => midi), ...pitch]);
    if (notes) void preloadNotes(output, new Set(notes));
  }, [questions]);

  const [index, setIndex] = useState<number>();
  const [answers, setAnswers] = useState<RecordedAnswer[]>([]);
  const [outcome, setOutcome] = useState<TestOutcome>();
  const [showsRange, setShowsRange] = useState(false);
  const isUnderWay = index !== undefined && !outcome;
  const exit = useExit('vocal', isUnderWay);
  useWakeLock(isUnderWay);
  const frame = {
    exit,
    title: t('frame.title', { category: t(`categories.${category}`), level: t(`levels.${level}`) }),
  };

  if (outcome || !test || !questions) {
    return (
      <TrainingFrame {...frame}>
        {outcome && (
          <ScoreResult
            {...{ outcome, exit }}
            onAgain={(next) => exit.leave(testPath('vocal', { category, level: next }))}
          />
        )}
        {load.status === 'loading' && <Loading />}
        {load.status === 'failure' && (
          <Failure headingLevel={2} title={t('vocal.failure')} text={failureText(t, load.error)} onRetry={load.retry} />
        )}
      </TrainingFrame>
    );
  }

  const next = (): void => {
    const rightAnswers = answers.filter(({ is_correct }) => is_correct).length;
    if (rightAnswers >= (test.free_right_answers ?? Number.POSITIVE_INFINITY)) return exit.toPaywall();
    if (answers.length < questions.length) return setIndex(answers.length);
    voice.microphone.stop();
    return setOutcome(reportTest({ area: 'vocal', category, level, answers }));
  };
  const question = questions[index ?? -1];
  return (
    <>
      {question ? (
        <Question
          key={`${index} ${question.pitch.join()}`}
          {...{ question, category, voice }}
          frame={{ ...frame, step: { number: question.id, count: questions.length } }}
          rangeButton={<RangeButton onClick={() => setShowsRange(true)} />}
          isAnswered={answers.length >= question.id}
          isPaused={showsRange || exit.isAsking}
          onAnswer={(answer) => setAnswers([...answers, answer])}
          onNext={next}
        />
      ) : (
        <WarmUp {...{ frame, voice, level }} onRange={() => setShowsRange(true)} onStart={() => setIndex(0)} />
      )}
      {showsRange && <RangeDialog voice={voice} onClose={() => setShowsRange(false)} />}
      <VoiceDialog voice={voice} />
    </>
  );
}
