import { useOfflineText } from '@stavelight/shared/offline';
import { Button, classNames, IconButton } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from '../chrome/strip.module.css';
import { useOffline } from './use-offline';

export function UpdateStrip(): ReactElement {
  const t = useOfflineText();
  return (
    <section aria-label={t('update.label')} className={classNames(styles.strip, styles.accent)}>
      <p role="status">{t('update.text')}</p>
      <Button size="sm" onClick={() => location.reload()}>
        {t('update.reload')}
      </Button>
      <IconButton
        icon={X}
        size="sm"
        label={t('update.later')}
        onClick={() => useOffline.setState({ updateStrip: undefined })}
      />
    </section>
  );
}
