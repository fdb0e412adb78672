import type { BillingSummary, Profile } from '@stavelight/shared/contract';
import { failureText, formatDay } from '@stavelight/shared/i18n';
import { refreshStatus, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Alert, Card, Failure, Loading, Page, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useBillingText } from '../../common/billing-text';
import { payments } from '../../common/payments';
import { PlanSummary } from '../../common/plan-summary';
import { PortalButton } from '../../common/portal-button';
import { linkStorePurchases } from '../../common/store';
import styles from './payment.module.css';
import { PaymentHistory } from './payment-history';
import { StoreButton } from './store-button';
import { SupportButton } from './support-button';

async function loadSummary(): Promise<BillingSummary> {
  await linkStorePurchases();
  const summary = await payments.getBillingSummary();
  await refreshStatus();
  return summary;
}

export function PaymentSettingsScreen(): ReactElement {
  const { t, i18n } = useBillingText();
  const user = useSession((session) => session.user);
  const load = useLoad(loadSummary);
  return (
    <Page narrow title={t('settings.title')}>
      {load.status === 'loading' && <Loading />}
      {load.status === 'failure' && (
        <Failure
          headingLevel={2}
          title={t('settings.failure')}
          text={failureText(i18n.t, load.error)}
          onRetry={load.retry}
        />
      )}
      {load.status === 'data' && user && <Settings user={user} summary={load.data} />}
    </Page>
  );
}

function Settings({ user, summary }: { user: Profile; summary: BillingSummary }): ReactElement {
  const { t, i18n } = useBillingText();
  const config = useServerConfig();
  const { platform: seller, status, is_revenue_cat_client } = user.subscription;
  const [nextMonth] = useState(startOfNextMonth);

  return (
    <>
      {!summary.is_current && <Alert tone="warning">{t('settings.stale')}</Alert>}
      {summary.is_payment_overdue && (
        <Alert tone="error" title={t('settings.overdue.title')}>
          {t('settings.overdue.text')}
        </Alert>
      )}
      <Card aria-label={t('settings.plan')}>
        <PlanSummary details={summary} />
        {config && (
          <p>
            <strong>{t('settings.scans', { count: user.remaining_sheet_scans ?? 0 })}</strong>{' '}
            {t('settings.scans-return', {
              count: config.quota.premium_scans_per_month,
              date: formatDay(nextMonth, i18n.language),
            })}
          </p>
        )}
        {summary.has_portal && <PortalButton variant="primary" />}
        {status !== 'lifetime' && <StoreButton seller={seller} />}
      </Card>
      <Card title={t('history.title')}>
        <PaymentHistory
          payments={summary.payments}
          emptyText={t(is_revenue_cat_client ? 'history.empty-store' : 'history.empty')}
        />
      </Card>
      {config?.support_email && (
        <div className={styles.manage}>
          <p className={styles.muted}>{t('settings.help')}</p>
          <SupportButton plan={summary.plan} />
        </div>
      )}
    </>
  );
}

/** The server counts scans by the calendar month in UTC. */
function startOfNextMonth(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1)).toISOString();
}
