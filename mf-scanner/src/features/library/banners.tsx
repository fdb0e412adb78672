import { paths } from '@stavelight/shared/contract';
import { useOfflineText } from '@stavelight/shared/offline';
import { platform, storedValue, useAccess, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Alert, AppBanner, ButtonLink, IconButton } from '@stavelight/shared/ui';
import { RotateCw, ScanLine, WifiOff } from 'lucide-react';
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
          <ButtonLink variant={count > 0 ? 'secondary' : 'primary'} size="sm" to={paths.paymentSettings}>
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

/** Above the rows that come from this device. */
export function DeviceBanner({ onRetry }: { onRetry: () => void }): ReactElement {
  const t = useOfflineText();
  const retry = <IconButton size="sm" icon={RotateCw} label={t('common:actions.retry')} onClick={onRetry} />;
  return (
    <Alert icon={WifiOff} className={styles.banner} action={retry}>
      {t('library')}
    </Alert>
  );
}

/** On the web, once the operator has published an app, until it is closed. */
export function LibraryAppBanner(): ReactElement | null {
  const links = useServerConfig()?.store_links;
  const [isClosed, setIsClosed] = useState(() => appBannerClosed.read());

  function close(): void {
    appBannerClosed.write(true);
    setIsClosed(true);
  }

  return platform.isNative || isClosed ? null : <AppBanner links={links} onClose={close} />;
}
