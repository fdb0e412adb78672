import { Button, Dialog } from '@stavelight/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './settings-frame.module.css';

/** Its controls take effect at once, so there is nothing to cancel. */
export function SettingsFrame({ onClose, children }: { onClose: () => void; children: ReactNode }): ReactElement {
  const { t } = useTranslation('training', { keyPrefix: 'practice.settings' });
  return (
    <Dialog
      title={t('title')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={onClose}>
          {t('done')}
        </Button>
      }
    >
      <div className={styles.settings}>{children}</div>
    </Dialog>
  );
}
