import type { BillingSummary, Subscription, SubscriptionStatus } from '@stavelight/shared/contract';
import type { Generated } from 'kysely';

export interface EntitlementTable {
  user_id: string;
  source: 'operator' | 'promo' | 'stripe' | 'store';
  status: SubscriptionStatus;
  expire_at: Date | null;
  platform: Subscription['platform'];
  customer_id: string | null;
  package_id: string | null;
  plan: BillingSummary['plan'];
  will_renew: Generated<boolean>;
  is_overdue: Generated<boolean>;
  had_trial: Generated<boolean>;
  /** The end of the trial whose reminder has been queued. */
  reminded_of: Date | null;
}

export type PaymentTables = Record<never, never>;

export const PAYMENT_BACKUP: Record<keyof PaymentTables, boolean> = {};
