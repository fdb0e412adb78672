import { useTranslation } from 'react-i18next';

/** The messages of `billing.json`. */
export function useBillingText() {
  return useTranslation('account', { keyPrefix: 'billing' });
}

export function formatDay(isoTime: string, language: string): string {
  return new Date(isoTime).toLocaleDateString(language, { dateStyle: 'long' });
}
