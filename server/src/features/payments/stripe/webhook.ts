import { ApiError } from '@stavelight/shared/contract';
import type { Services } from '../../../platform/services';
import { unlessMissing } from '../../../platform/stripe';
import { onlyOnce, queueSync } from '../events';
import { idOf } from './standing';
import { requireStripe } from './sync';

const RELEVANT =
  /^(checkout\.session\.|customer\.subscription\.|charge\.dispute\.|(invoice\.paid|invoice\.payment_failed|charge\.refunded)$)/;

/** An event only says which customer to look at. */
export async function receiveStripeEvent(services: Services, body: unknown, signature: unknown): Promise<void> {
  const stripe = requireStripe(services);
  const event = typeof body === 'string' && typeof signature === 'string' && stripe.readEvent(body, signature);
  if (!event) throw new ApiError('invalid_request', 'The Stripe-Signature header is missing, wrong or too old.');
  if (!RELEVANT.test(event.type)) return;

  const { customer, charge } = event.data.object as { customer?: string | null; charge?: string | null };
  await onlyOnce(services, `stripe:${event.id}`, async (tx) => {
    if (customer) await queueSync(services, tx, 'stripe', [customer]);
    else if (charge) await services.jobs.enqueue(tx, 'trace-charge', { chargeId: charge });
  });
}

/** A dispute names only its charge. */
export async function traceCharge(services: Services, { chargeId }: { chargeId: string }): Promise<void> {
  const charge = await requireStripe(services).use((client) => client.charges.retrieve(chargeId).catch(unlessMissing));
  const customerId = idOf(charge?.customer);
  if (customerId) await services.db.transaction().execute((tx) => queueSync(services, tx, 'stripe', [customerId]));
}
