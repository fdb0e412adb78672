import { platform, useServerConfig } from '@stavelight/shared/runtime';
import { Alert } from '@stavelight/shared/ui';
import { Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './progress.module.css';

/** On the web, where the operator has published the apps. */
export function AppBanner(): ReactElement | null {
  const { t } = useTranslation('training');
  const links = Object.entries(useServerConfig()?.store_links ?? {}).filter(([, url]) => url);
  if (platform.isNative || links.length === 0) return null;
  return (
    <Alert icon={Smartphone} title={t('progress.app.title')}>
      <p className={styles.stores}>
        {links.map(([store, url]) => (
          <a key={store} href={String(url)} target="_blank" rel="noreferrer">
            {t(`progress.app.${store}`)}
          </a>
        ))}
      </p>
    </Alert>
  );
}
