import { paths, VOCAL_RANGES, type VocalRange, withNext } from '@stavelight/shared/contract';
import { InstrumentOptions } from '@stavelight/shared/notation';
import { A4_RANGE_HZ, saveProfile, updateDevice, useDevice, useServerConfig } from '@stavelight/shared/runtime';
import { type InstrumentId, pitchLabelIn, spellMidi, VOICE_RANGES } from '@stavelight/shared/theory';
import { ButtonLink, Card, Select, Stepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SURVEY_PATH } from '../../common/sign-in/destination';
import { Row, type SectionProps } from './section';
import { useSetting } from './use-setting';

const CONCERT_A_HZ = 440;

export function MusicSection({ user }: SectionProps): ReactElement {
  const { t, i18n } = useTranslation('account');
  const a4Hz = useDevice((device) => device.a4Hz);
  const hasSurvey = useServerConfig()?.is_survey_enabled;
  const list = { keepsLast: true };
  const [instrument, setInstrument] = useSetting(
    user.default_instrument,
    (id) => saveProfile({ default_instrument: id }),
    list,
  );
  const [range, setRange] = useSetting(user.vocal_range, (name) => saveProfile({ vocal_range: name }), list);

  return (
    <Card title={t('profile.music.title')}>
      <Select
        label={t('profile.music.instrument')}
        hint={t('profile.music.instrument-hint')}
        value={instrument}
        onChange={({ target }) => setInstrument(target.value as InstrumentId)}
      >
        <InstrumentOptions />
      </Select>
      <Select
        label={t('profile.music.range')}
        value={range}
        onChange={({ target }) => setRange(target.value as VocalRange)}
      >
        {VOCAL_RANGES.map((name) => (
          <option key={name} value={name}>
            {t('profile.music.range-option', { name: t(`ranges.${name}`), ...compass(name, i18n.language) })}
          </option>
        ))}
      </Select>
      <Stepper
        label={t('profile.music.a4')}
        lessLabel={t('profile.music.a4-lower')}
        moreLabel={t('profile.music.a4-higher')}
        resetLabel={t('profile.music.a4-reset')}
        value={a4Hz}
        valueText={t('profile.music.hertz', { hz: a4Hz })}
        range={A4_RANGE_HZ}
        origin={CONCERT_A_HZ}
        onChange={(hz) => updateDevice({ a4Hz: hz })}
      />
      {hasSurvey && (
        <Row title={t('profile.music.survey')} text={t('profile.music.survey-text')}>
          <ButtonLink size="sm" to={withNext(SURVEY_PATH, paths.myAccount)}>
            {t('profile.music.survey-start')}
          </ButtonLink>
        </Row>
      )}
    </Card>
  );
}

function compass(range: VocalRange, language: string): { low: string; high: string } {
  const { low, high } = VOICE_RANGES[range];
  return { low: pitchLabelIn(spellMidi(low), language), high: pitchLabelIn(spellMidi(high), language) };
}
