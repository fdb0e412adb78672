export const PLANS = ['yearly', 'monthly', 'lifetime'] as const;
export type Plan = (typeof PLANS)[number];

/** A trial's reminder is sent so long before its end. */
export const TRIAL_REMINDER_DAYS = 2;

/** Amounts are in the currency's smallest unit: 499 is 4.99 euros. */
export interface PriceList extends Record<Plan, number> {
  /** ISO 4217, in capitals. */
  currency: string;
  special_yearly: number;
  /** Of the yearly plan, for someone who has had no trial. Zero means none. */
  trial_days: number;
  special_trial_days: number;
}

/** The currencies that Stripe counts in whole units, and in thousandths. It counts all others in hundredths. */
const NO_DECIMALS = /^(BIF|CLP|DJF|GNF|JPY|KMF|KRW|MGA|PYG|RWF|VND|VUV|XAF|XOF|XPF)$/i;
const THREE_DECIMALS = /^(BHD|JOD|KWD|OMR|TND)$/i;

export function currencyDecimals(currency: string): number {
  if (NO_DECIMALS.test(currency)) return 0;
  return THREE_DECIMALS.test(currency) ? 3 : 2;
}

export function formatPrice(amount: number, currency: string, language: string): string {
  return (amount / 10 ** currencyDecimals(currency)).toLocaleString(language, { style: 'currency', currency });
}

export function perMonth(yearlyAmount: number): number {
  return Math.round(yearlyAmount / 12);
}

/** Rounded down, so that it never promises too much. Zero when nothing is saved. */
export function savingPercent(amount: number, regularAmount: number): number {
  return Math.max(0, Math.floor(100 * (1 - amount / regularAmount) + 1e-9));
}
