import { MAX_BPM, MIN_BPM } from '@stavelight/shared/audio';
import { TABLATURES, type Tablature } from '@stavelight/shared/notation';
import { Select, Stepper, Switch, TranspositionStepper } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PerformerField } from '../../common/singing/performer-field';
import { RangeDialog } from '../../common/singing/range-dialog';
import { SettingsFrame } from '../../common/singing/settings-frame';
import type { Settings } from './settings';

export interface SettingsDialogProps {
  settings: Settings;
  writtenBpm: number;
  onChange: (changes: Partial<Settings>) => void;
  onClose: () => void;
}

export function SettingsDialog({ settings, writtenBpm, onChange, onClose }: SettingsDialogProps): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'practice.settings' });
  const [showsRange, setShowsRange] = useState(false);
  const { tempos, transposition, tablature, loops, showsNames } = settings;
  const bpm = tempos[writtenBpm] ?? writtenBpm;
  if (showsRange) return <RangeDialog onClose={() => setShowsRange(false)} />;
  return (
    <SettingsFrame onClose={onClose}>
      <Stepper
        label={t('tempo')}
        value={bpm}
        valueText={t('bpm', { bpm })}
        range={{ min: MIN_BPM, max: MAX_BPM }}
        origin={writtenBpm}
        lessLabel={t('slower')}
        moreLabel={t('faster')}
        resetLabel={t('as-written')}
        onChange={(chosen) => onChange({ tempos: { ...tempos, [writtenBpm]: chosen } })}
      />
      <TranspositionStepper value={transposition} onChange={(semitones) => onChange({ transposition: semitones })} />
      <PerformerField onRange={() => setShowsRange(true)} />
      <Select
        label={t('tablature')}
        value={tablature}
        onChange={(event) => onChange({ tablature: event.currentTarget.value as Tablature })}
      >
        {TABLATURES.map((each) => (
          <option key={each} value={each}>
            {t(`tablatures.${each}`)}
          </option>
        ))}
      </Select>
      <Switch label={t('names')} checked={showsNames} onChange={(checked) => onChange({ showsNames: checked })} />
      <Switch label={t('loop')} checked={loops} onChange={(checked) => onChange({ loops: checked })} />
    </SettingsFrame>
  );
}
