import { paths } from '@stavelight/shared/contract';
import { platform, signOut, updateDevice, useAccess, useServerConfig } from '@stavelight/shared/runtime';
import { Alert, Button, ButtonLink } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useBillingText } from '../../common/billing-text';
import type { Offer } from './offers';
import styles from './paywall.module.css';
import type { Purchase } from './use-purchase';

interface BuySectionProps {
  offer: Offer;
  isSold: boolean;
  purchase: Purchase;
}

/** The button, what pressing it commits to, and the small print. */
export function BuySection({ offer, isSold, purchase }: BuySectionProps): ReactElement {
  const { t } = useBillingText();
  const { running, problem } = purchase;
  const kind = offer.trialDays > 0 ? 'trial' : offer.plan;
  const values = { count: offer.trialDays, price: offer.price };
  // While the offer is due, the guard leads back to it from everywhere.
  const letLeave = (): void => updateDevice({ showSpecialOffer: false });

  if (!isSold) return <Alert title={t('plans.not-sold.title')}>{t('plans.not-sold.text')}</Alert>;
  return (
    <div className={styles.actions}>
      {problem && (
        <Alert tone="error" title={problem.title}>
          {problem.text}
        </Alert>
      )}
      <Button wide variant="primary" size="lg" busy={running === 'buy'} onClick={() => purchase.buy(offer)}>
        {t(`buy.${kind}`, values)}
      </Button>
      <p aria-live="polite" className={styles.terms}>
        {t(`buy.terms.${kind}`, values)}
      </p>
      {platform.isNative && (
        <div className={styles.extras}>
          <Button variant="ghost" size="sm" busy={running === 'restore'} onClick={() => purchase.restore()}>
            {t('buy.restore')}
          </Button>
          <AccountSwitch onLeave={letLeave} />
        </div>
      )}
      <p className={styles.links}>
        <Link to={paths.termsOfService} onClick={letLeave}>
          {t('buy.terms-link')}
        </Link>
        <Link to={paths.privacyPolicy} onClick={letLeave}>
          {t('buy.privacy')}
        </Link>
      </p>
    </div>
  );
}

/** A hard paywall is all of the app that can be reached, so it must lead to the account that has paid. */
function AccountSwitch({ onLeave }: { onLeave: () => void }): ReactElement | null {
  const { t } = useBillingText();
  const { isSignedIn } = useAccess();
  if (useServerConfig()?.is_soft_paywall !== false) return null;
  return isSignedIn ? (
    <Button variant="ghost" size="sm" onClick={() => void signOut()}>
      {t('buy.sign-out')}
    </Button>
  ) : (
    <ButtonLink variant="ghost" size="sm" to={`${paths.socialAuth}?context=login`} onClick={onLeave}>
      {t('buy.sign-in')}
    </ButtonLink>
  );
}
