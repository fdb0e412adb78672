import { isApiError } from '@stavelight/shared/contract';
import { api, bus, refreshStatus, useScan } from '@stavelight/shared/runtime';
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ScanMeter } from './meter';
import { PagePicture } from './page-picture';
import { ReadyMailSwitch } from './ready-mail-switch';
import styles from './scan-in-progress.module.css';

const POLL_MS = 1500;

interface Props {
  sheetId: string;
  title: string;
  /** Called when the scan has ended, in whatever way. */
  onFinished: () => void;
}

export function ScanInProgress({ sheetId, title, onFinished }: Props): ReactElement {
  const { t } = useTranslation('scanner');
  const { percent, secondsLeft } = useProgress(sheetId, onFinished);
  const isOwn = useScan(({ scan }) => scan?.sheetId === sheetId);
  return (
    <div className={styles.view}>
      <div className={styles.page} style={{ '--read': `${percent}%` } as CSSProperties}>
        <PagePicture />
      </div>
      <h1 className={styles.title}>{t('scan.in-progress', { title })}</h1>
      <ScanMeter percent={percent} secondsLeft={secondsLeft} />
      <p className={styles.note}>{t('scan.may-leave')}</p>
      {isOwn && <ReadyMailSwitch className={styles.mail} />}
    </div>
  );
}

function useProgress(sheetId: string, onFinished: () => void): { percent: number; secondsLeft: number | null } {
  const followed = useScan(({ scan }) => (scan?.sheetId === sheetId ? scan : undefined));
  const isFollowed = followed !== undefined;
  // Kept when the shell lets go of a finished scan, or the meter would fall back to the queue while the score loads.
  const [lastPercent, setLastPercent] = useState(0);
  if (followed && followed.percent !== lastPercent) setLastPercent(followed.percent);
  const finish = useEffectEvent(onFinished);

  useEffect(() => {
    useScan.setState({ watchedSheetId: sheetId });
    void refreshStatus();
    const stopListening = bus.on('scan:finished', (scan) => scan.sheetId === sheetId && finish());
    return () => {
      stopListening();
      useScan.setState({ watchedSheetId: undefined });
    };
  }, [sheetId]);

  // The shell follows only the user's own running scan: not a shared sheet's, nor one that has just ended.
  useEffect(() => {
    if (isFollowed) return undefined;
    const timer = setInterval(() => {
      api.getSheet(sheetId).then(
        (sheet) => (sheet.state === 'InProgress' ? setLastPercent(sheet.progress) : finish()),
        (error: unknown) => isApiError(error, 'not_found') && finish(),
      );
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [sheetId, isFollowed]);

  return followed ?? { percent: lastPercent, secondsLeft: null };
}
