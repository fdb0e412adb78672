import { type ConfigResponse, formatPrice, TRIAL_REMINDER_DAYS } from '@stavelight/shared/contract';

/** The paragraphs that hold for some servers only, by their message key. All others are always shown. */
export function conditionalParagraphs(config: ConfigResponse): Record<string, boolean> {
  const isBillingOn = config.is_billing_enabled;
  const hasCards = config.stripe !== null;
  const hasStores = Boolean(config.store_keys.ios ?? config.store_keys.android);
  const isSold = isBillingOn && (hasCards || hasStores);
  return {
    'operator-named': config.site.operator_name !== null,
    'operator-unnamed': config.site.operator_name === null,
    'operator-address': config.site.operator_address !== null,
    'operator-email': config.support_email !== null,

    'no-charge': !isBillingOn,
    quota: isBillingOn,
    'card-prices': isSold && hasCards,
    'card-trial': isSold && hasCards && config.prices.trial_days > 0,
    // Subscriptions run on after the operator has stopped selling them.
    'card-renewal': hasCards,
    'store-renewal': hasStores,
    'paid-deletion': hasCards || hasStores,
    withdrawal: hasCards || hasStores,

    payments: hasCards || hasStores,
    mail: config.code_delivery === 'email',
    google: config.sign_in.google !== undefined,
    apple: config.sign_in.apple !== undefined,
    stripe: hasCards,
    'revenue-cat': hasStores,
    'sound-banks': config.sound_banks.length > 0,
    analytics: config.analytics_url !== null,
    'no-analytics': config.analytics_url === null,
  };
}

/** What the texts leave blank. */
export function legalValues(config: ConfigResponse, language: string): Record<string, string | number | null> {
  const { prices, quota, site } = config;
  const price = (amount: number): string => formatPrice(amount, prices.currency, language);
  return {
    operator: site.operator_name,
    address: site.operator_address,
    email: config.support_email,
    freeScans: quota.free_scans,
    premiumScans: quota.premium_scans_per_month,
    monthly: price(prices.monthly),
    yearly: price(prices.yearly),
    lifetime: price(prices.lifetime),
    trialDays: prices.trial_days,
    reminderDays: TRIAL_REMINDER_DAYS,
    collector: config.analytics_url && new URL(config.analytics_url).host,
    soundHosts: [...new Set(config.sound_banks.map(({ url }) => new URL(url).host))].join(', '),
  };
}
