import { Smartphone, X } from 'lucide-react';
import type { ReactElement } from 'react';
import messages from '../i18n/locales/en/app-banner.json';
import { Alert } from './alert';
import styles from './app-banner.module.css';
import { IconButton } from './button';
import { useOwnText } from './use-own-text';

export interface AppBannerProps {
  /** The server's store links. A native app passes none. */
  links: Record<'ios' | 'android', string | null> | undefined;
  /** Adds a close button. */
  onClose?: () => void;
}

/** Points to the native apps, once the operator has published them. A phone is shown only its own store. */
export function AppBanner({ links, onClose }: AppBannerProps): ReactElement | null {
  const t = useOwnText('app-banner', messages);
  const ownStore = /Android/.test(navigator.userAgent) ? 'android' : /iPhone|iPad/.test(navigator.userAgent) && 'ios';
  const stores = Object.entries(links ?? {}).flatMap(([name, url]) =>
    url && (!ownStore || name === ownStore) ? { name, url } : [],
  );
  if (stores.length === 0) return null;

  return (
    <Alert
      icon={Smartphone}
      className={styles.banner}
      action={onClose && <IconButton size="sm" icon={X} label={t('close')} onClick={onClose} />}
    >
      {t('text')}{' '}
      {stores.map(({ name, url }) => (
        <a key={name} href={url} target="_blank" rel="noreferrer" className={styles.store}>
          {t(name)}
        </a>
      ))}
    </Alert>
  );
}
