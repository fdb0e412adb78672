import { useTranslation } from 'react-i18next';

/** The messages of `billing.json`. */
export function useBillingText() {
  return useTranslation('account', { keyPrefix: 'billing' });
}
