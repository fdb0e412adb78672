import { scanAmountText, scanStageText } from '@stavelight/shared/i18n';
import type { RunningScan } from '@stavelight/shared/runtime';
import { Progress } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './meter.module.css';

interface MeterProps {
  label: string;
  /** What is happening now; announced when it changes. */
  stage: string;
  percent: number;
  secondsLeft?: number | null;
}

export function Meter({ label, stage, percent, secondsLeft = null }: MeterProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className={styles.meter}>
      <span role="status">{stage}</span>
      <span className={styles.amount}>{scanAmountText(t, percent, secondsLeft)}</span>
      <Progress label={label} percent={percent} />
    </div>
  );
}

export function ScanMeter({ percent, secondsLeft }: Pick<RunningScan, 'percent' | 'secondsLeft'>): ReactElement {
  const { t } = useTranslation('common');
  return <Meter label={t('scan.label')} stage={scanStageText(t, percent)} {...{ percent, secondsLeft }} />;
}
