import { paths, withNext } from '@stavelight/shared/contract';
import { platform, useAccess, useServerConfig } from '@stavelight/shared/runtime';
import { ButtonLink, Card } from '@stavelight/shared/ui';
import { ReceiptText, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Fact, Facts } from '../../common/facts';
import { PlanSummary } from '../../common/plan-summary';
import { PortalButton } from '../../common/portal-button';
import styles from './profile.module.css';
import { type SectionProps } from './section';

export function PlanSection({ user }: SectionProps): ReactElement {
  const { t } = useTranslation('account');
  const { isPremium } = useAccess();
  const isBillingOn = useServerConfig()?.is_billing_enabled ?? user.remaining_sheet_scans !== null;
  const scans: Fact = [t('profile.plan.scans'), user.remaining_sheet_scans ?? t('profile.plan.unlimited')];

  if (!isBillingOn) {
    return (
      <Card title={t('profile.plan.title')}>
        <Facts facts={[[t('profile.plan.access'), t('profile.plan.everything')], scans]} />
      </Card>
    );
  }
  return (
    <Card title={t('profile.plan.title')}>
      <PlanSummary />
      <Facts facts={[scans]} />
      <div className={styles.buttons}>
        {isPremium ? (
          <ButtonLink icon={ReceiptText} to={paths.paymentSettings}>
            {t('profile.plan.payments')}
          </ButtonLink>
        ) : (
          <ButtonLink variant="primary" icon={Sparkles} to={withNext(paths.paywall, paths.myAccount)}>
            {t('profile.plan.upgrade')}
          </ButtonLink>
        )}
        {user.is_store_reviewer && isPremium && <ButtonLink to={paths.paywall}>{t('profile.plan.paywall')}</ButtonLink>}
        {user.is_store_reviewer && platform.isNative && (
          <ButtonLink to={paths.specialOffer}>{t('profile.plan.special-offer')}</ButtonLink>
        )}
      </div>
      {/* The payment settings are closed by then, while Stripe may still be retrying the card. */}
      {!isPremium && user.subscription.platform === 'stripe' && <PortalButton variant="secondary" />}
    </Card>
  );
}
