import { Stepper, Switch, TranspositionStepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SettingsFrame } from '../../common/singing/settings-frame';
import { type Options, SPEED_PERCENT, TOLERANCE_CENTS } from './options';

export interface OptionsDialogProps {
  options: Options;
  onChange: (changes: Partial<Options>) => void;
  onClose: () => void;
}

export function OptionsDialog({ options, onChange, onClose }: OptionsDialogProps): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'sing-along.options' });
  const toggle = (name: 'hasHeadphones' | 'hearsOwnPart' | 'hasMetronome' | 'isStrict') => ({
    checked: options[name],
    onChange: (checked: boolean) => onChange({ [name]: checked }),
  });
  return (
    <SettingsFrame onClose={onClose}>
      <Stepper
        label={t('speed')}
        value={options.speedPercent}
        valueText={t('percent', { percent: options.speedPercent })}
        range={SPEED_PERCENT}
        step={5}
        origin={100}
        lessLabel={t('slower')}
        moreLabel={t('faster')}
        onChange={(speedPercent) => onChange({ speedPercent })}
      />
      <TranspositionStepper value={options.transposition} onChange={(transposition) => onChange({ transposition })} />
      <Switch label={t('headphones')} hint={t('headphones-hint')} {...toggle('hasHeadphones')} />
      <Switch
        label={t('own-part')}
        hint={t('own-part-hint')}
        {...toggle('hearsOwnPart')}
        {...(!options.hasHeadphones && { checked: false, disabled: true })}
      />
      <Switch label={t('metronome')} {...toggle('hasMetronome')} />
      <Switch label={t('strict')} hint={t('strict-hint', TOLERANCE_CENTS)} {...toggle('isStrict')} />
    </SettingsFrame>
  );
}
