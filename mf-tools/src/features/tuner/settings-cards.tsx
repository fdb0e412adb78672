import { updateDevice } from '@stavelight/shared/runtime';
import { Card, Choice, Switch } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { GermanNamesSwitch, useNoteNames } from '../../common/note-names';
import { Pick, wholeNumbers } from '../../common/pick';
import { Row } from '../../common/tool-page';
import { PRESETS, TRANSPOSITIONS } from './instruments';
import { IN_TUNE_CENTS } from './reading';
import { TONIC_RANGE, useTunerSettings, useTuning, writtenPitch } from './tuner-settings';
import { TEMPERAMENTS } from './tuning';

const REFERENCE_PITCHES_HZ = [415, 432, 435, 440, 441, 442, 443, 444];
const ACCIDENTALS = ['sharp', 'flat'] as const;

const change = useTunerSettings.setState;

export function InstrumentCard(): ReactElement {
  const { t } = useTranslation('tools');
  const settings = useTunerSettings();
  return (
    <Card>
      <Pick
        label={t('tuner.preset')}
        values={PRESETS}
        value={settings.preset}
        text={(preset) => t(`tuner.presets.${preset}`)}
        onChange={(preset) => change({ preset })}
      />
      {settings.preset === 'chromatic' && (
        <Pick
          label={t('tuner.transposition')}
          values={TRANSPOSITIONS}
          value={settings.transposition}
          text={(transposition) => t(`tuner.transpositions.${transposition}`)}
          onChange={(transposition) => change({ transposition })}
        />
      )}
      <Switch
        label={t('tuner.fine')}
        hint={t('tuner.fine-hint', IN_TUNE_CENTS)}
        checked={settings.isFine}
        onChange={(isFine) => change({ isFine })}
      />
    </Card>
  );
}

export function PitchCard(): ReactElement {
  const { t } = useTranslation('tools');
  const settings = useTunerSettings();
  const { a4Hz } = useTuning();
  const names = useNoteNames();
  return (
    <Card title={t('tuner.pitch')}>
      <Pick
        label={t('tuner.reference')}
        hint={t('tuner.reference-hint')}
        // The account page offers other pitches too.
        values={[...new Set([...REFERENCE_PITCHES_HZ, a4Hz])].sort((a, b) => a - b)}
        value={a4Hz}
        text={(hz) => t('tuner.hz', { hz })}
        onChange={(hz) => updateDevice({ a4Hz: hz })}
      />
      <Row>
        <Pick
          label={t('tuner.temperament')}
          values={TEMPERAMENTS}
          value={settings.temperament}
          text={(temperament) => t(`tuner.temperaments.${temperament}`)}
          onChange={(temperament) => change({ temperament })}
        />
        {settings.temperament !== 'equal' && (
          <Pick
            label={t('tuner.tonic')}
            values={wholeNumbers(TONIC_RANGE)}
            value={settings.tonic}
            text={(tonic) => names.note(writtenPitch(tonic, settings))}
            onChange={(tonic) => change({ tonic })}
          />
        )}
      </Row>
      <Choice
        label={t('tuner.accidental')}
        options={ACCIDENTALS.map((value) => ({ value, label: t(`tuner.accidentals.${value}`) }))}
        value={settings.accidental}
        onChange={(accidental) => change({ accidental })}
      />
      <GermanNamesSwitch />
    </Card>
  );
}
