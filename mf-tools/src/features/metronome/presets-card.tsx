import { Card } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SavedList } from '../../common/saved-list';
import { metreName } from './metre';
import { type Preset, usePresets, useSetup } from './setup';

export function PresetsCard(): ReactElement {
  const { t } = useTranslation('tools');
  const describe = ({ bpm, metre, speedsUp, hasGaps }: Preset): string =>
    [
      t('metronome.bpm', { bpm }),
      metreName(metre),
      speedsUp && t('metronome.speed-up.label'),
      hasGaps && t('metronome.gaps.label'),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Card title={t('metronome.presets.title')}>
      <SavedList<Preset>
        label={t('metronome.presets.name')}
        placeholder={t('metronome.presets.placeholder')}
        items={usePresets().presets}
        current={useSetup()}
        describe={describe}
        onOpen={({ name, ...setup }) => useSetup.setState(setup)}
        onChange={(presets) => usePresets.setState({ presets })}
      />
    </Card>
  );
}
