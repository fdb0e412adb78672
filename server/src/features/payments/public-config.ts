import type { PaymentsConfig } from '@stavelight/shared/contract';
import type { Services } from '../../platform/services';

export function paymentsConfig({ config: { billing } }: Pick<Services, 'config'>): PaymentsConfig {
  return {
    prices: billing.prices,
    stripe: billing.stripe ? { publishable_key: billing.stripe.publishableKey ?? null } : null,
    store_keys: billing.revenueCat?.publicKeys ?? { ios: null, android: null },
  };
}
