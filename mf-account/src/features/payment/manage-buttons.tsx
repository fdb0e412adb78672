import { isApiError, type Subscription } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { flash, platform } from '@stavelight/shared/runtime';
import { Alert, Button, ButtonLink } from '@stavelight/shared/ui';
import { ExternalLink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useBillingText } from '../../common/billing-text';
import { payments } from '../../common/payments';
import styles from './payment.module.css';

const STORES = {
  apple: { device: 'ios', url: 'https://apps.apple.com/account/subscriptions' },
  google: { device: 'android', url: 'https://play.google.com/store/account/subscriptions' },
} as const;

export function PortalButton(): ReactElement {
  const { t, i18n } = useBillingText();
  const [isOpening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();

  function open(): void {
    setOpening(true);
    setProblem(undefined);
    void payments
      .openBillingPortal()
      .then(
        ({ url }) => location.assign(url),
        (error: unknown) =>
          setProblem(
            isApiError(error, 'provider_unavailable') ? t('settings.portal-down') : failureText(i18n.t, error),
          ),
      )
      .finally(() => setOpening(false));
  }
  return (
    <>
      {problem && (
        <Alert tone="error" title={t('settings.portal-failed')}>
          {problem}
        </Alert>
      )}
      <div className={styles.manage}>
        <Button variant="primary" icon={ExternalLink} busy={isOpening} onClick={open}>
          {t('settings.portal')}
        </Button>
        <p className={styles.muted}>{t('settings.portal-hint')}</p>
      </div>
    </>
  );
}

/** A store's subscriptions open only on its own kind of phone. */
export function StoreButton({ seller }: { seller: Subscription['platform'] }): ReactElement | null {
  const { t } = useBillingText();
  if (!seller || seller === 'stripe') return null;
  const { device, url } = STORES[seller];
  return (
    <div className={styles.manage}>
      {platform.name === device ? (
        <ButtonLink variant="primary" icon={ExternalLink} to={url} target="_blank" rel="noreferrer">
          {t('settings.store')}
        </ButtonLink>
      ) : (
        <Button onClick={() => flash({ tone: 'info', key: 'account:billing.flash.elsewhere', durationMs: 10_000 })}>
          {t('settings.store')}
        </Button>
      )}
    </div>
  );
}
