import { EXCELLENT_SCORE, isAtLeast, type Level, PASS_SCORE } from '@stavelight/shared/contract';
import { requestReview } from '@stavelight/shared/runtime';
import { Button } from '@stavelight/shared/ui';
import { RotateCw, TrendingDown, TrendingUp } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { testPath } from '../addresses';
import type { TestOutcome } from '../report-test';
import type { Exit } from '../use-exit';
import { ResultView } from './result-view';
import { useCountUp } from './use-count-up';
import { useDelivery } from './use-delivery';

interface Props {
  outcome: TestOutcome;
  exit: Exit;
  /** Starts a new test of the same category, at this level or at the suggested one. */
  onAgain: (level: Level) => void;
  /** Shown below the buttons. */
  children?: ReactNode;
}

const MS_PER_POINT = 10;

export function ScoreResult({ outcome, exit, onAgain, children }: Props): ReactElement {
  const { area, category, level, score } = outcome;
  const { t } = useTranslation('training');
  const shown = useCountUp(score, MS_PER_POINT);
  const delivery = useDelivery(outcome.delivery);
  const suggested = (delivery?.status === 'saved' && delivery.answer.suggested_level) || level;
  const tone = score >= EXCELLENT_SCORE ? 'success' : score >= PASS_SCORE ? 'passed' : 'failure';
  useEffect(() => {
    if (tone === 'success') requestReview(area);
  }, [tone, area]);

  return (
    <ResultView
      {...{ tone, delivery, exit, children }}
      challenge={area === 'ear' ? { path: testPath(area, { category, level }), score } : undefined}
      percent={shown}
      figure={t('units.percent', { value: shown })}
      finalFigure={t('units.percent', { value: score })}
      title={t(`result.${tone}.title`)}
      text={t(`result.${tone}.${area}`)}
      action={
        <>
          {suggested !== level && (
            <Button
              variant="primary"
              icon={isAtLeast(suggested, level) ? TrendingUp : TrendingDown}
              onClick={() => onAgain(suggested)}
            >
              {t('result.try-level', { level: t(`levels.${suggested}`) })}
            </Button>
          )}
          <Button
            variant={suggested === level ? 'primary' : 'secondary'}
            icon={RotateCw}
            onClick={() => onAgain(level)}
          >
            {t('result.again')}
          </Button>
        </>
      }
    />
  );
}
