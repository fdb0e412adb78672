import type { Endpoint } from './endpoint';

export const paymentEndpoints = {
  createCheckout: { method: 'POST', path: '/payments/stripe/checkout/create-session/' },
  verifyCheckout: { method: 'PUT', path: '/payments/stripe/checkout/verify/' },
  billingPortal: { method: 'GET', path: '/payments/create-billing-portal-session/' },
  billingSummary: { method: 'GET', path: '/payments/summary/' },
  stripeWebhook: { method: 'POST', path: '/payments/stripe/webhook/' },
  storeAccount: { method: 'POST', path: '/payments/revenue-cat/account/' },
  syncStore: { method: 'PATCH', path: '/payments/revenue-cat/mobile/webhook/' },
  storeWebhook: { method: 'POST', path: '/payments/revenue-cat/webhook/' },
  announceOffer: { method: 'POST', path: '/onboarding/special-offer/push-notification-send/' },
} as const satisfies Record<string, Endpoint>;
