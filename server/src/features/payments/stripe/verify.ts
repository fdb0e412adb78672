import { ApiError, isPremiumStatus, type Subscription } from '@stavelight/shared/contract';
import type { Services } from '../../../platform/services';
import { unlessMissing } from '../../../platform/stripe';
import { loadSubscription } from '../../accounts';
import { findCustomer } from '../customers';
import { syncBilling } from '../sync';
import { idOf } from './standing';
import { requireStripe } from './sync';

/** Spares the buyer the wait for the webhook. The id alone proves nothing: Stripe is asked. */
export async function verifyCheckout(services: Services, userId: string, checkoutId: string): Promise<Subscription> {
  const stripe = requireStripe(services);
  const customer = await findCustomer(services.db, userId, 'stripe');
  const session =
    customer && (await stripe.use((client) => client.checkout.sessions.retrieve(checkoutId).catch(unlessMissing)));
  if (!session || idOf(session.customer) !== customer.id || session.client_reference_id !== userId) {
    throw new ApiError('not_found', 'This account has no such checkout.');
  }
  if (session.status === 'expired') throw new ApiError('payment_failed', 'The checkout ended without a payment.');
  if (session.status !== 'complete' || session.payment_status === 'unpaid') {
    throw new ApiError('payment_pending', 'The payment has not been made yet.');
  }

  await syncBilling(services, { userId, provider: 'stripe' });
  const subscription = await loadSubscription(services, services.db, userId);
  if (!isPremiumStatus(subscription.status))
    throw new ApiError('payment_failed', 'What this checkout bought has ended.');
  return subscription;
}
