import { ApiError, paths } from '@stavelight/shared/contract';
import type { Services } from '../../../platform/services';
import { hasPremiumAccess } from '../../accounts';
import { findCustomer } from '../customers';
import { requireStripe } from './sync';

/** Also for someone whose premium has ended: their invoices and their card are still there. */
export async function openPortal(services: Services, userId: string, origin: string): Promise<{ url: string }> {
  const stripe = requireStripe(services);
  const customer = await findCustomer(services.db, userId, 'stripe');
  if (!customer) throw new ApiError('not_found', 'This account has never paid by card.');
  const from = (await hasPremiumAccess(services, services.db, userId)) ? paths.paymentSettings : paths.myAccount;
  const params = { customer: customer.id, return_url: origin + from };
  const { url } = await stripe.use((client) => client.billingPortal.sessions.create(params));
  return { url };
}
