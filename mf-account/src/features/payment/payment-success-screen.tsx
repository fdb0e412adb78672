import { localPathOrHome, paths } from '@stavelight/shared/contract';
import { platform, refreshStatus, track, useAccess } from '@stavelight/shared/runtime';
import { Alert, ButtonLink, Confetti, Loading } from '@stavelight/shared/ui';
import { Check } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { useBillingText } from '../../common/billing-text';
import { lastAttempt, payments } from '../../common/payments';
import { SignInOptions } from '../../common/sign-in-options';
import { linkStorePurchases } from '../../common/store';
import { usePageHeading } from '../../common/use-page-heading';
import styles from './payment.module.css';
import { verifyPayment } from './verify-payment';

export function PaymentSuccessScreen(): ReactElement {
  const { t } = useBillingText();
  const checkoutId = useSearchParams()[0].get('session_id');
  const { isSignedIn } = useAccess();

  if (!checkoutId && !platform.isNative) return <Navigate replace to={paths.paymentFailure} />;
  if (!checkoutId || isSignedIn) return <Confirmation checkoutId={checkoutId} />;
  return (
    <div className={styles.success}>
      <h1>{t('success.signed-out.title')}</h1>
      <p className={styles.muted}>{t('success.signed-out.text')}</p>
      <SignInOptions context="login" />
    </div>
  );
}

function Confirmation({ checkoutId }: { checkoutId: string | null }): ReactElement {
  const { t } = useBillingText();
  const { isPremium } = useAccess();
  const [isPaid, setPaid] = useState<boolean>();

  useEffect(() => {
    const leaving = new AbortController();
    void confirm(checkoutId, leaving.signal).then((verdict) => {
      if (!leaving.signal.aborted) setPaid(verdict);
    });
    return () => leaving.abort();
  }, [checkoutId]);

  if (isPaid === undefined) return <Loading label={t('success.checking')} />;
  // The webhook may have done what the polls could not.
  return isPaid || isPremium ? <Welcome /> : <Navigate replace to={paths.paymentFailure} />;
}

async function confirm(checkoutId: string | null, signal: AbortSignal): Promise<boolean> {
  // In the apps, the store has already said yes.
  if (!checkoutId) return linkStorePurchases().then(() => true);
  const isPaid = await verifyPayment(() => payments.verifyCheckout(checkoutId), signal);
  await refreshStatus();
  return isPaid;
}

function Welcome(): ReactElement {
  const { t } = useBillingText();
  const { t: common } = useTranslation('common');
  const { isSignedIn, isPremium } = useAccess();
  const [attempt] = useState(() => lastAttempt.read());
  const heading = usePageHeading();

  useEffect(() => {
    // Taken, so that a reload does not count the payment again.
    const plan = lastAttempt.read()?.plan;
    lastAttempt.write(undefined);
    if (plan) track('payment', { plan });
  }, []);

  return (
    <div className={styles.success}>
      <Confetti />
      <span aria-hidden className={styles.tick}>
        <Check size={48} />
      </span>
      <h1 ref={heading} tabIndex={-1}>
        {t('success.title')}
      </h1>
      <p className={styles.muted}>{t(isSignedIn ? 'success.text' : 'success.guest')}</p>
      {isSignedIn && !isPremium && <Alert>{t('success.delayed')}</Alert>}
      {isSignedIn ? (
        <ButtonLink replace wide variant="primary" size="lg" to={localPathOrHome(attempt?.next)}>
          {common('actions.continue')}
        </ButtonLink>
      ) : (
        <SignInOptions context="signup" />
      )}
    </div>
  );
}
