import type { BillingSummary, Payment, Subscription, SubscriptionStatus } from '@stavelight/shared/contract';
import type { Generated } from 'kysely';

/** Who sells premium: Stripe on the web, and the app stores through RevenueCat. */
export type Provider = 'stripe' | 'store';

export interface PaymentTables {
  /** One row per source, so that one ending does not cancel another. */
  entitlements: {
    user_id: string;
    source: 'operator' | 'promo' | Provider;
    status: SubscriptionStatus;
    expire_at: Date | null;
    platform: Subscription['platform'];
    customer_id: string | null;
    package_id: string | null;
    plan: BillingSummary['plan'];
    will_renew: Generated<boolean>;
    /** The last charge failed, and `expire_at` is the end of the grace. */
    is_overdue: Generated<boolean>;
    /** The end of the trial whose reminder has been queued. */
    reminded_of: Date | null;
  };
  /** A user's name at a provider. */
  customers: { user_id: string; provider: Provider; id: string; reconcile_at: Date };
  /** A copy of the customer's charges at Stripe. */
  payments: Omit<Payment, 'created_at'> & { user_id: string; created_at: Date };
  handled_events: { key: string; forget_at: Date };
  leases: { key: string; holder: string; expires_at: Date };
}

export const PAYMENT_BACKUP: Record<keyof PaymentTables, boolean> = {
  entitlements: true,
  customers: true,
  payments: true,
  // Handling an event a second time does no harm, and a lease lasts a minute.
  handled_events: false,
  leases: false,
};
