import type { SurveyStep } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { secondPhaseStart } from './stage';
import styles from './step-dots.module.css';

export function StepDots({ steps, index }: { steps: SurveyStep[]; index: number }): ReactElement {
  return <Dots count={steps.length} index={index} gapBefore={secondPhaseStart(steps)} />;
}

export function Dots({ count, index, gapBefore }: { count: number; index: number; gapBefore?: number }): ReactElement {
  const { t } = useTranslation('account');
  return (
    <div role="img" aria-label={t('survey.step', { step: Math.min(index + 1, count), count })} className={styles.dots}>
      {Array.from({ length: count }, (_, dot) => (
        <span
          key={dot}
          data-reached={dot <= index || undefined}
          data-current={dot === index || undefined}
          data-gap={dot === gapBefore || undefined}
        />
      ))}
    </div>
  );
}
