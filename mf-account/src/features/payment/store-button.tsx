import type { Subscription } from '@stavelight/shared/contract';
import { flash, platform } from '@stavelight/shared/runtime';
import { Button, ButtonLink } from '@stavelight/shared/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBillingText } from '../../common/billing-text';
import styles from './payment.module.css';

const STORES = {
  apple: { device: 'ios', url: 'https://apps.apple.com/account/subscriptions' },
  google: { device: 'android', url: 'https://play.google.com/store/account/subscriptions' },
} as const;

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
