import { everyone } from './roles';

/** No provider is set up on the table's server. The tests of `features/payments` check whose checkout is whose. */
const members = (status) => [401, status, status, 403, status];

export const PAYMENT_ACCESS = [
  { route: 'createCheckout', json: () => ({ method: 'monthly' }), statuses: members(409) },
  { route: 'verifyCheckout', json: () => ({ checkout_id: 'cs_test_1' }), statuses: members(409) },
  { route: 'billingPortal', statuses: members(409) },
  { route: 'billingSummary', statuses: members(200) },
  { route: 'storeAccount', statuses: members(409) },
  { route: 'syncStore', json: () => ({ status: 'lifetime' }), statuses: members(200) },
  { route: 'stripeWebhook', json: () => ({}), statuses: everyone(409) },
  { route: 'storeWebhook', json: () => ({}), statuses: everyone(401) },
  { route: 'announceOffer', json: () => ({ fcm_token: 'device' }), statuses: [204, 204, 204, 403, 204] },
];
