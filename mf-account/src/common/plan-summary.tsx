import { type BillingSummary, isPremiumStatus, type Subscription } from '@stavelight/shared/contract';
import { formatDay } from '@stavelight/shared/i18n';
import { useSession } from '@stavelight/shared/runtime';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBillingText } from './billing-text';
import styles from './plan-summary.module.css';

/** The member's plan and its next date. `details` tells more than the profile knows. */
export function PlanSummary({ details }: { details?: BillingSummary }): ReactElement | null {
  const { t, i18n } = useBillingText();
  const subscription = useSession(({ user }) => user?.subscription);
  if (!subscription) return null;
  const { status, expire_at } = subscription;
  const isPremium = isPremiumStatus(status);
  const name = isPremium ? (details?.plan ?? 'premium') : 'free';
  const date = expire_at && formatDay(expire_at, i18n.language);
  const state = stateOf(subscription, details);

  return (
    <div className={styles.summary}>
      <span aria-hidden className={styles.icon} data-premium={isPremium}>
        <Sparkles size={22} />
      </span>
      <div>
        <p className={styles.name}>
          {t(`summary.name.${name}`)}
          {status !== 'none' && <span className={styles.status}>{t(`summary.${state}.status`)}</span>}
        </p>
        <p className={styles.date}>{t(`summary.${state}.date`, { date })}</p>
      </div>
    </div>
  );
}

function stateOf({ status, platform }: Subscription, details: BillingSummary | undefined): string {
  if (details?.is_payment_overdue) return 'overdue';
  if (status === 'trial' && details && !details.will_renew) return 'trial-cancelled';
  if (status === 'active_non_renewing' && !platform) return 'granted';
  // The profile alone cannot tell a renewal from the end of a grace period.
  return status === 'active' && details ? 'renewing' : status;
}
