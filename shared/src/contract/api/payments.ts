import { z } from 'zod';
import { PLANS, type Plan, type PriceList } from '../payments';
import { textField } from './fields';

export const createCheckoutRequest = z.object({
  method: z.enum(PLANS, `Choose one of ${PLANS.join(', ')}.`),
  /** Asks for a checkout to show inside the page. Without a publishable key the answer is a hosted one anyway. */
  embedded: z.boolean().optional(),
});
export type CreateCheckoutRequest = z.input<typeof createCheckoutRequest>;

export const verifyCheckoutRequest = z.object({
  checkout_id: z.string('This field is required.').regex(/^\w{1,255}$/, 'This is not the id of a checkout.'),
});

export const pushTokenRequest = z.object({ fcm_token: textField(4096).min(1, 'This field is required.') });

const appUserId = textField(1500);
const appUserIds = z.array(appUserId).nullish();

/** Of RevenueCat's webhook, only the event's id and whom it names. */
export const storeEventRequest = z.object({
  event: z.object({
    id: textField(200).min(1),
    app_user_id: appUserId.nullish(),
    original_app_user_id: appUserId.nullish(),
    aliases: appUserIds,
    transferred_from: appUserIds,
    transferred_to: appUserIds,
  }),
});

/** The part of `GET /config/` that says what can be bought, and where. */
export interface PaymentsConfig {
  prices: PriceList;
  /** Null when cards are not taken. */
  stripe: { publishable_key: string | null } | null;
  /** RevenueCat's public keys. Null where nothing is sold in the app. */
  store_keys: { ios: string | null; android: string | null };
}

/** One of `url` and `client_secret` is set. */
export interface CheckoutResponse {
  session_id: string;
  url: string | null;
  client_secret: string | null;
}

export interface Payment {
  id: string;
  kind: 'subscription' | 'lifetime';
  status: 'paid' | 'pending' | 'failed' | 'refunded' | 'disputed';
  /** In the currency's smallest unit. */
  amount: number;
  refunded_amount: number;
  currency: string;
  receipt_url: string | null;
  created_at: string;
}

export interface BillingSummary {
  /** Null for premium that was granted, not bought. */
  plan: Plan | 'weekly' | null;
  will_renew: boolean;
  /** The last charge failed, and premium ends at `expire_at` unless another succeeds. */
  is_payment_overdue: boolean;
  has_portal: boolean;
  /** False when Stripe did not answer, and this is what it said last. */
  is_current: boolean;
  /** Card payments, newest first. */
  payments: Payment[];
}

export interface StoreAccountResponse {
  /** This account's name at RevenueCat. */
  app_user_id: string;
}
