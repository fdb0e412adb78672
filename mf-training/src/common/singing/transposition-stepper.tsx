import { signed } from '@stavelight/shared/i18n';
import { Stepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function TranspositionStepper(props: { value: number; onChange: (semitones: number) => void }): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'voice.transposition' });
  return (
    <Stepper
      {...props}
      label={t('label')}
      valueText={t('semitones', { count: Math.abs(props.value), signed: signed(props.value) })}
      range={{ min: -12, max: 12 }}
      origin={0}
      lessLabel={t('lower')}
      moreLabel={t('higher')}
      resetLabel={t('reset')}
    />
  );
}
