import { CLICK_VOICES } from '@stavelight/shared/audio';
import { Card, Choice, Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VolumeSlider } from '../../common/volume-slider';
import { useSound } from './setup';

const change = useSound.setState;

export function SoundCard(): ReactElement {
  const { t } = useTranslation('tools');
  const sound = useSound();
  return (
    <Card title={t('metronome.sound.title')}>
      <Choice
        hideLabel
        label={t('metronome.sound.voice')}
        options={CLICK_VOICES.map((value) => ({ value, label: t(`metronome.sound.${value}`) }))}
        value={sound.voice}
        onChange={(voice) => change({ voice })}
      />
      <VolumeSlider value={sound.volume} onChange={(volume) => change({ volume })} />
      <Switch label={t('metronome.sound.flash')} checked={sound.flashes} onChange={(flashes) => change({ flashes })} />
    </Card>
  );
}
