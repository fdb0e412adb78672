import {
  type BillingSummary,
  type CheckoutResponse,
  type CreateCheckoutRequest,
  endpoints,
  type StoreAccountResponse,
  type Subscription,
} from '../contract';
import type { Caller } from './transport';

export interface PaymentCalls {
  createCheckout(request: CreateCheckoutRequest): Promise<CheckoutResponse>;
  /** Rejects with `payment_pending` while asking again may help. */
  verifyCheckout(checkoutId: string): Promise<Subscription>;
  openBillingPortal(): Promise<{ url: string }>;
  getBillingSummary(): Promise<BillingSummary>;
  getStoreAccount(): Promise<StoreAccountResponse>;
  /** Has the server ask RevenueCat what this account has bought. */
  syncStore(): Promise<Subscription>;
  announceOffer(pushToken: string): Promise<void>;
}

export function paymentCalls(call: Caller): PaymentCalls {
  const subscription = async (request: Parameters<Caller>[0]): Promise<Subscription> =>
    (await call<{ data: Subscription }>(request)).data;
  return {
    createCheckout: (json) => call({ endpoint: endpoints.createCheckout, json }),
    verifyCheckout: (checkout_id) => subscription({ endpoint: endpoints.verifyCheckout, json: { checkout_id } }),
    openBillingPortal: () => call({ endpoint: endpoints.billingPortal }),
    getBillingSummary: () => call({ endpoint: endpoints.billingSummary }),
    getStoreAccount: () => call({ endpoint: endpoints.storeAccount }),
    syncStore: () => subscription({ endpoint: endpoints.syncStore }),
    announceOffer: (fcm_token) => call({ endpoint: endpoints.announceOffer, json: { fcm_token } }),
  };
}
