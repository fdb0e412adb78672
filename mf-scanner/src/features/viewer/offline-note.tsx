import { mixLines, SOUND_BANKS } from '@stavelight/shared/audio';
import { paths } from '@stavelight/shared/contract';
import { askWorker, useCopies, useOfflineText } from '@stavelight/shared/offline';
import { CircleArrowDown } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'react-router';
import styles from './sheet-viewer.module.css';
import type { Rehearsal } from './use-rehearsal';

/** Has the instruments in use stored, and says so once the sheet would open and sound without a connection. */
export function OfflineNote({
  rehearsal: { sheetId, timeline, playback },
}: {
  rehearsal: Rehearsal;
}): ReactElement | null {
  const t = useOfflineText();
  const isKept = useCopies()?.some(({ id }) => id === sheetId);
  // Offline, the operator's other banks are not known, and the player falls back to the first.
  const { url: bank } = SOUND_BANKS.find(({ url }) => url === playback.bank) ?? SOUND_BANKS[0];
  const inUse = [...mixLines(timeline.lines, playback).values()].map(({ instrument }) => instrument.id);
  const instruments = [...new Set(inUse)].join(' ');
  const [stored, setStored] = useState<string>();

  useEffect(() => {
    let isCurrent = true;
    const keep = async (): Promise<void> => {
      const isStored = await askWorker('keep-sounds', { bank, instruments: instruments.split(' ') });
      if (isCurrent && isStored) setStored(`${bank} ${instruments}`);
    };
    const retry = (): void => void keep();
    retry();
    addEventListener('online', retry);
    return () => {
      isCurrent = false;
      removeEventListener('online', retry);
    };
  }, [bank, instruments]);

  if (!isKept || stored !== `${bank} ${instruments}`) return null;
  return (
    <Link to={paths.offline} className={styles.offline}>
      <CircleArrowDown aria-hidden size={16} /> {t('available')}
    </Link>
  );
}
