import { mixLines } from '@stavelight/shared/audio';
import { InstrumentOptions } from '@stavelight/shared/notation';
import { instrumentById } from '@stavelight/shared/theory';
import { Select, Slider } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RANGES } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import { KeyPanel } from './key-panel';
import styles from './panels.module.css';
import { SettingSwitch } from './setting-switch';

export function SoundTab({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const { score, timeline, settings, playback, banks, change } = rehearsal;
  const sounds = mixLines(timeline.lines, playback);
  const inUse = [...new Set(timeline.lines.map(({ id }) => sounds.get(id)?.instrument.id))];
  const hasOwnInstruments = new Set(score.parts.map(({ program = 0 }) => program)).size > 1;

  function chooseForAll(id: string): void {
    const strips = Object.entries(settings.mix).map(
      ([name, strip]) => [name, { ...strip, instrument: undefined }] as const,
    );
    change({ instrument: instrumentById(id)?.id, mix: Object.fromEntries(strips) });
  }

  return (
    <div className={styles.columns}>
      <div className={styles.pair}>
        <Select
          label={t('viewer.sound.instrument')}
          value={inUse.length === 1 ? inUse[0] : ''}
          onChange={({ target }) => chooseForAll(target.value)}
        >
          {(inUse.length > 1 || hasOwnInstruments) && <option value="">{t('viewer.sound.by-part')}</option>}
          <InstrumentOptions />
        </Select>
        <Select
          label={t('viewer.sound.bank')}
          value={playback.bank}
          onChange={({ target }) => change({ bank: target.value })}
        >
          {banks.map(({ name, url }) => (
            <option key={url} value={url}>
              {name}
            </option>
          ))}
        </Select>
      </div>
      <KeyPanel rehearsal={rehearsal} />
      <div>
        <Slider
          label={t('viewer.sound.volume')}
          value={settings.volume}
          {...RANGES.volume}
          onChange={(volume) => change({ volume })}
        />
        {timeline.chords.length > 0 && <SettingSwitch rehearsal={rehearsal} name="accompaniment" />}
      </div>
    </div>
  );
}
