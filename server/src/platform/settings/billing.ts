import { currencyDecimals, type PriceList } from '@stavelight/shared/contract';
import { z } from 'zod';
import { key, onOff, optionalOnOff, standInOrigin, wholeNumber } from './fields';

const MIN_WEBHOOK_PASSWORD_LENGTH = 24;

function price(fallback: string) {
  return z
    .string()
    .regex(/^(?=.*[1-9])\d{1,6}(\.\d{1,2})?$/, 'must be an amount above zero, such as 4.99')
    .default(fallback);
}

export const billingSettings = z.object({
  BILLING: optionalOnOff,
  FREE_SCANS: wholeNumber(0, 1_000_000, 3),
  PREMIUM_SCANS_PER_MONTH: wholeNumber(0, 1_000_000, 30),
  CURRENCY: z
    .string()
    .toUpperCase()
    .refine((code) => Intl.supportedValuesOf('currency').includes(code), 'must be a currency code, such as EUR')
    .default('EUR'),
  PRICE_MONTHLY: price('4.99'),
  PRICE_YEARLY: price('24.99'),
  PRICE_LIFETIME: price('59.99'),
  PRICE_SPECIAL_YEARLY: price('17.99'),
  TRIAL_DAYS: wholeNumber(0, 730, 7),
  SPECIAL_TRIAL_DAYS: wholeNumber(0, 730, 3),
  STRIPE_SECRET_KEY: key(['sk_', 'rk_']),
  STRIPE_WEBHOOK_SECRET: key(['whsec_']),
  STRIPE_PUBLISHABLE_KEY: key(['pk_']),
  REVENUECAT_SECRET_KEY: key(['sk_']),
  REVENUECAT_WEBHOOK_AUTHORIZATION: z
    .string()
    .trim()
    .min(MIN_WEBHOOK_PASSWORD_LENGTH, `must be at least ${MIN_WEBHOOK_PASSWORD_LENGTH} random characters`)
    .optional(),
  REVENUECAT_IOS_KEY: key(['appl_']),
  REVENUECAT_ANDROID_KEY: key(['goog_']),
  REVENUECAT_ENTITLEMENT: z.string().trim().default('premium'),
  REVENUECAT_SANDBOX: onOff(false),
  STAND_IN_STRIPE_URL: standInOrigin,
  STAND_IN_REVENUECAT_URL: standInOrigin,
});
type Values = z.output<typeof billingSettings>;

export interface StripeConfig {
  secretKey: string;
  webhookSecret: string;
  /** With it, the checkout is embedded in the paywall. */
  publishableKey: string | undefined;
  standInOrigin: string | undefined;
}

export interface RevenueCatConfig {
  secretKey: string;
  webhookAuthorization: string | undefined;
  publicKeys: { ios: string | null; android: string | null };
  entitlement: string;
  acceptsSandbox: boolean;
  standInOrigin: string | undefined;
}

export interface BillingConfig {
  /** While off there is no paywall and no quota. */
  isOn: boolean;
  freeScans: number;
  premiumScansPerMonth: number;
  prices: PriceList;
  stripe: StripeConfig | undefined;
  revenueCat: RevenueCatConfig | undefined;
}

export function billingConfig(values: Values): BillingConfig {
  const [stripe, revenueCat] = [stripeConfig(values), revenueCatConfig(values)];
  const minorUnits = (amount: string): number => Math.round(Number(amount) * 10 ** currencyDecimals(values.CURRENCY));
  return {
    isOn: values.BILLING ?? Boolean(stripe ?? revenueCat),
    freeScans: values.FREE_SCANS,
    premiumScansPerMonth: values.PREMIUM_SCANS_PER_MONTH,
    prices: {
      currency: values.CURRENCY,
      monthly: minorUnits(values.PRICE_MONTHLY),
      yearly: minorUnits(values.PRICE_YEARLY),
      lifetime: minorUnits(values.PRICE_LIFETIME),
      special_yearly: minorUnits(values.PRICE_SPECIAL_YEARLY),
      trial_days: values.TRIAL_DAYS,
      special_trial_days: values.SPECIAL_TRIAL_DAYS,
    },
    stripe,
    revenueCat,
  };
}

/** Settings that are right one by one, but not together. Each sentence starts with a setting's name. */
export function billingConflicts(values: Values): string[] {
  const needs = (name: keyof Values, other: keyof Values): string | false =>
    Boolean(values[name]) && !values[other] && `${name} must be set together with ${other}`;
  const isLive = (text: string | undefined): boolean => /^\w\w_live_/.test(text ?? '');
  const { STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY, CURRENCY } = values;
  const prices = ['PRICE_MONTHLY', 'PRICE_YEARLY', 'PRICE_LIFETIME', 'PRICE_SPECIAL_YEARLY'] as const;
  return [
    needs('STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'),
    needs('STRIPE_WEBHOOK_SECRET', 'STRIPE_SECRET_KEY'),
    needs('STRIPE_PUBLISHABLE_KEY', 'STRIPE_SECRET_KEY'),
    needs('REVENUECAT_IOS_KEY', 'REVENUECAT_SECRET_KEY'),
    needs('REVENUECAT_ANDROID_KEY', 'REVENUECAT_SECRET_KEY'),
    needs('REVENUECAT_WEBHOOK_AUTHORIZATION', 'REVENUECAT_SECRET_KEY'),
    STRIPE_SECRET_KEY &&
      STRIPE_PUBLISHABLE_KEY &&
      isLive(STRIPE_SECRET_KEY) !== isLive(STRIPE_PUBLISHABLE_KEY) &&
      'STRIPE_PUBLISHABLE_KEY must be of the same mode, live or test, as STRIPE_SECRET_KEY',
    values.STAND_IN_STRIPE_URL && isLive(STRIPE_SECRET_KEY) && 'STAND_IN_STRIPE_URL must be unset with a live key',
    ...prices.map(
      (name) =>
        currencyDecimals(CURRENCY) === 0 &&
        values[name].includes('.') &&
        `${name} must be a whole number of ${CURRENCY}`,
    ),
  ].filter((conflict): conflict is string => Boolean(conflict));
}

function stripeConfig(values: Values): StripeConfig | undefined {
  if (!values.STRIPE_SECRET_KEY || !values.STRIPE_WEBHOOK_SECRET) return undefined;
  return {
    secretKey: values.STRIPE_SECRET_KEY,
    webhookSecret: values.STRIPE_WEBHOOK_SECRET,
    publishableKey: values.STRIPE_PUBLISHABLE_KEY,
    standInOrigin: values.STAND_IN_STRIPE_URL,
  };
}

function revenueCatConfig(values: Values): RevenueCatConfig | undefined {
  if (!values.REVENUECAT_SECRET_KEY) return undefined;
  return {
    secretKey: values.REVENUECAT_SECRET_KEY,
    webhookAuthorization: values.REVENUECAT_WEBHOOK_AUTHORIZATION,
    publicKeys: { ios: values.REVENUECAT_IOS_KEY ?? null, android: values.REVENUECAT_ANDROID_KEY ?? null },
    entitlement: values.REVENUECAT_ENTITLEMENT,
    acceptsSandbox: values.REVENUECAT_SANDBOX,
    standInOrigin: values.STAND_IN_REVENUECAT_URL,
  };
}
