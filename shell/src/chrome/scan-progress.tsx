import { sheetPath } from '@stavelight/shared/contract';
import { scanAmountText, scanStageText } from '@stavelight/shared/i18n';
import { updateScan, useScan } from '@stavelight/shared/runtime';
import { classNames, IconButton, Progress } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './scan-progress.module.css';

/** Floats above the navigation bar. Other screens may have controls down there, so on them it heads the page. */
export function ScanProgress({ floating }: { floating: boolean }): ReactElement | null {
  const { t } = useTranslation('common');
  const { scan, watchedSheetId } = useScan();
  if (!scan || scan.hidden || scan.sheetId === watchedSheetId) return null;

  return (
    <aside
      data-scan-progress
      aria-label={t('scan.label')}
      className={classNames(styles.card, floating && styles.floating)}
    >
      <div className={styles.details}>
        <Link to={sheetPath(scan.sheetId)} className={styles.stage}>
          {scanStageText(t, scan.percent)}
        </Link>
        <span className={styles.amount}>{scanAmountText(t, scan.percent, scan.secondsLeft)}</span>
        <Progress label={t('scan.label')} percent={scan.percent} />
      </div>
      <IconButton icon={X} size="sm" label={t('scan.hide')} onClick={() => updateScan({ hidden: true })} />
    </aside>
  );
}
