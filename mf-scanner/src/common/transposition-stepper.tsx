import { signed } from '@stavelight/shared/i18n';
import { useMusicNames } from '@stavelight/shared/notation';
import type { Score } from '@stavelight/shared/score';
import { transposeKey } from '@stavelight/shared/theory';
import { Stepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { openingKey } from './labels';

export const TRANSPOSITION_RANGE = { min: -12, max: 12 };

interface TranspositionStepperProps {
  /** As written. */
  score: Score;
  value: number;
  german?: boolean;
  onChange: (semitones: number) => void;
}

export function TranspositionStepper({ score, value, german, onChange }: TranspositionStepperProps): ReactElement {
  const { t } = useTranslation('scanner');
  const key = useMusicNames().key(transposeKey(openingKey(score), value).key, german);
  return (
    <Stepper
      label={t('viewer.transposition.label')}
      lessLabel={t('viewer.transposition.less')}
      moreLabel={t('viewer.transposition.more')}
      valueText={t('viewer.transposition.value', { semitones: signed(value), key })}
      range={TRANSPOSITION_RANGE}
      origin={0}
      resetLabel={t('viewer.reset')}
      {...{ value, onChange }}
    />
  );
}
