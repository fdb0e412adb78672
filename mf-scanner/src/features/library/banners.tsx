import { paths } from '@stavelight/shared/contract';
import { platform, storedValue, useAccess, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Alert, ButtonLink, IconButton } from '@stavelight/shared/ui';
import { ScanLine, Smartphone, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './library-screen.module.css';

const appBannerClosed = storedValue<true>({ name: 'app-banner-closed', version: 1, parse: () => true });

/** The scans that are left, and for a free account the way to more. Absent while billing is off. */
export function SaleBanner(): ReactElement | null {
  const { t } = useTranslation('scanner');
  const count = useSession(({ user }) => user?.remaining_sheet_scans);
  const { isPremium } = useAccess();
  const premium = useServerConfig()?.quota.premium_scans_per_month;
  if (typeof count !== 'number') return null;

  return (
    <Alert
      tone={count > 0 ? 'info' : 'warning'}
      icon={ScanLine}
      className={styles.banner}
      action={
        !isPremium && (
          <ButtonLink variant="primary" size="sm" to={paths.paymentSettings}>
            {t('scan.limit.buy')}
          </ButtonLink>
        )
      }
    >
      {t(isPremium ? 'library.scans-this-month' : 'library.scans-left', { count })}{' '}
      {!isPremium && premium !== undefined && <span className={styles.wide}>{t('library.sale', { premium })}</span>}
    </Alert>
  );
}

/** On the web, once the operator has published an app. A phone is shown only its own store. */
export function AppBanner(): ReactElement | null {
  const { t } = useTranslation('scanner');
  const links = useServerConfig()?.store_links;
  const [isClosed, setIsClosed] = useState(appBannerClosed.read);
  const ownStore = /Android/.test(navigator.userAgent) ? 'android' : /iPhone|iPad/.test(navigator.userAgent) && 'ios';
  const stores = Object.entries(links ?? {}).flatMap(([name, url]) =>
    url && (!ownStore || name === ownStore) ? { name, url } : [],
  );
  if (platform.isNative || isClosed || stores.length === 0) return null;

  function close(): void {
    appBannerClosed.write(true);
    setIsClosed(true);
  }

  return (
    <Alert
      icon={Smartphone}
      className={styles.banner}
      action={<IconButton size="sm" icon={X} label={t('library.app.close')} onClick={close} />}
    >
      {t('library.app.text')}{' '}
      {stores.map(({ name, url }) => (
        <a key={name} href={url} target="_blank" rel="noreferrer" className={styles.store}>
          {t(`library.app.${name}`)}
        </a>
      ))}
    </Alert>
  );
}
