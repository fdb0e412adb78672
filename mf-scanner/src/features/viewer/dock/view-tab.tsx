import { TABLATURES } from '@stavelight/shared/notation';
import { Choice, Slider } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { HEADER_STYLES, RANGES } from '../settings/view-settings';
import type { Rehearsal } from '../use-rehearsal';
import styles from './panels.module.css';
import { SettingSwitch } from './setting-switch';

const FONT_SIZE_STEP = 10;

export function ViewTab({ rehearsal }: { rehearsal: Rehearsal }): ReactElement {
  const { t } = useTranslation('scanner');
  const { settings, change } = rehearsal;
  const { fontSize, fitsBars, barsPerLine, barNumbers, horizontal } = settings;
  return (
    <div className={styles.columns}>
      <div>
        <Slider
          label={t('viewer.view.size')}
          value={fontSize}
          valueText={t('viewer.percent', { percent: fontSize })}
          {...RANGES.fontSize}
          step={FONT_SIZE_STEP}
          onChange={(next) => change({ fontSize: next })}
        />
        <Slider
          label={t('viewer.view.bars-per-line')}
          value={barsPerLine}
          valueText={fitsBars ? t('viewer.view.as-fit') : undefined}
          {...RANGES.barsPerLine}
          disabled={horizontal}
          onChange={(next) => change({ barsPerLine: next, fitsBars: false })}
        />
        <Slider
          label={t('viewer.view.bar-numbers')}
          value={barNumbers}
          valueText={barNumbers === 0 ? t('viewer.off') : t('viewer.view.every', { count: barNumbers })}
          {...RANGES.barNumbers}
          onChange={(next) => change({ barNumbers: next })}
        />
      </div>
      <div>
        {(['fitsBars', 'horizontal', 'follow', 'toneNames', 'german'] as const).map((name) => (
          <SettingSwitch key={name} {...{ rehearsal, name }} />
        ))}
      </div>
      <div className={styles.stack}>
        <SettingSwitch rehearsal={rehearsal} name="piano" />
        <Choice
          label={t('viewer.view.tablature')}
          options={TABLATURES.map((value) => ({ value, label: t(`viewer.view.tablatures.${value}`) }))}
          value={settings.tablature}
          onChange={(tablature) => change({ tablature })}
        />
        <Choice
          label={t('viewer.view.header')}
          options={HEADER_STYLES.map((value) => ({ value, label: t(`viewer.view.headers.${value}`) }))}
          value={settings.header}
          onChange={(header) => change({ header })}
        />
      </div>
    </div>
  );
}
