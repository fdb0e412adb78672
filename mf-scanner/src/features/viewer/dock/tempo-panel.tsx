import { clamp } from '@stavelight/shared/theory';
import { Choice, Stepper } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RANGES, writtenBpm } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import styles from './panels.module.css';
import { RoundsNotice } from './rounds-notice';
import { SettingSwitch } from './setting-switch';

const SHARES = [50, 60, 70, 80, 90];

export function TempoPanel({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const { timeline, settings, bpm, change } = rehearsal;
  const written = writtenBpm(timeline);
  const setBpm = (next: number): void => change({ bpm: next === written ? undefined : next });
  const shares = SHARES.map((percent) => ({
    value: clamp(Math.round((written * percent) / 100), RANGES.bpm),
    label: t('viewer.percent', { percent }),
  }));
  return (
    <div className={styles.narrow}>
      {settings.rounds.length > 0 ? (
        <RoundsNotice rehearsal={rehearsal} />
      ) : (
        <>
          <Stepper
            label={t('viewer.tempo.label')}
            lessLabel={t('viewer.tempo.less')}
            moreLabel={t('viewer.tempo.more')}
            value={bpm}
            valueText={t('viewer.tempo.value', { bpm, percent: Math.round((100 * bpm) / written) })}
            range={RANGES.bpm}
            origin={written}
            resetLabel={t('viewer.reset')}
            onChange={setBpm}
          />
          <Choice hideLabel label={t('viewer.tempo.shares')} options={shares} value={bpm} onChange={setBpm} />
        </>
      )}
      <div className={styles.pair}>
        <SettingSwitch rehearsal={rehearsal} name="metronome" />
        <SettingSwitch rehearsal={rehearsal} name="countIn" />
      </div>
    </div>
  );
}
