import { sheetPath } from '@stavelight/shared/contract';
import { forgetCopies, MOST_COPIES, useCopies, useOfflineText } from '@stavelight/shared/offline';
import { Button, Card, ConfirmDialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import styles from './offline-screen.module.css';

export function SheetsSection(): ReactElement {
  const t = useOfflineText();
  const copies = useCopies();
  const [isConfirming, setIsConfirming] = useState(false);

  function remove(): void {
    setIsConfirming(false);
    void forgetCopies();
  }

  return (
    <Card title={t('sheets.title')}>
      {copies?.length === 0 && <p className={styles.note}>{t('sheets.none')}</p>}
      {copies && copies.length > 0 && (
        <>
          <ul className={styles.sheets}>
            {copies.map(({ id, title, composer }) => (
              <li key={id}>
                <Link to={sheetPath(id)}>
                  {title} {composer && <span className={styles.note}>{composer}</span>}
                </Link>
              </li>
            ))}
          </ul>
          <p className={styles.note}>{t('sheets.limit', { most: MOST_COPIES })}</p>
          <Button className={styles.action} size="sm" onClick={() => setIsConfirming(true)}>
            {t('sheets.remove')}
          </Button>
        </>
      )}
      {isConfirming && (
        <ConfirmDialog
          title={t('sheets.confirm')}
          description={t('sheets.confirm-text')}
          confirmLabel={t('sheets.remove')}
          onConfirm={remove}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Card>
  );
}
