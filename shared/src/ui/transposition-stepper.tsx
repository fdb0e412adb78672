import type { ReactElement } from 'react';
import { signed } from '../i18n';
import messages from '../i18n/locales/en/controls.json';
import type { Range } from '../theory';
import { Stepper } from './stepper';
import { useOwnText } from './use-own-text';

export interface TranspositionStepperProps {
  /** In semitones. */
  value: number;
  /** The key that this leads to, where it is known. */
  keyName?: string;
  range?: Range;
  onChange: (semitones: number) => void;
}

export const TRANSPOSITION_RANGE: Range = { min: -12, max: 12 };

export function TranspositionStepper(props: TranspositionStepperProps): ReactElement {
  const { value, keyName, range = TRANSPOSITION_RANGE, onChange } = props;
  const t = useOwnText('controls', messages);
  return (
    <Stepper
      label={t('transpose.label')}
      lessLabel={t('transpose.lower')}
      moreLabel={t('transpose.higher')}
      resetLabel={t('transpose.reset')}
      valueText={
        keyName
          ? `${signed(value)} · ${keyName}`
          : t('transpose.semitones', { count: Math.abs(value), signed: signed(value) })
      }
      origin={0}
      {...{ value, range, onChange }}
    />
  );
}
