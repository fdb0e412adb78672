import { Slider } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export const VOLUME_RANGE = { min: 0, max: 100 };

export function VolumeSlider(props: { value: number; onChange: (percent: number) => void }): ReactElement {
  const { t } = useTranslation('tools');
  return <Slider label={t('volume')} valueText={t('percent', { percent: props.value })} {...VOLUME_RANGE} {...props} />;
}

/** Squared, so that the slider's steps sound about equal. */
export function gainOf(percent: number): number {
  return (percent / 100) ** 2;
}
