import type { Store, StoreOffering, StorePackage } from '@stavelight/shared/contract';
import {
  type ConfigResponse,
  formatPrice,
  type Plan,
  type PriceList,
  perMonth,
  savingPercent,
} from '@stavelight/shared/contract';
import { i18n, loadServerConfig, platform, refreshStatus, useSession } from '@stavelight/shared/runtime';
import { withStore } from '../../common/store';

export interface Offer {
  plan: Plan;
  price: string;
  /** Of a yearly plan. */
  perMonth: string;
  /** Against twelve monthly payments, or for a special offer against the regular year. */
  savingPercent: number;
  /** Zero for someone who gets no trial. */
  trialDays: number;
  /** In the apps. One that the store lacks is shown at the list price, and cannot be bought. */
  storePackage?: StorePackage;
}

export interface Offers {
  config: ConfigResponse;
  isSold: boolean;
  regular: Record<Plan, Offer>;
  special: Record<'yearly' | 'lifetime', Offer>;
}

const DAYS_IN: Record<string, number> = { DAY: 1, WEEK: 7, MONTH: 30, YEAR: 365 };
const INELIGIBLE = 1;

export async function loadOffers(): Promise<Offers> {
  // The profile says whether there has been a trial. If it says premium by now, the guard leads on.
  const [config] = await Promise.all([loadServerConfig(), refreshStatus()]);
  const listed = listOffers(config.prices);
  const fromStore = await withStore((store) => storeOffers(store, listed));
  const isSold = platform.isNative ? fromStore !== undefined : config.stripe !== null;
  return { config, isSold, ...(fromStore ?? listed) };
}

type Catalogue = Pick<Offers, 'regular' | 'special'>;

function listOffers(prices: PriceList): Catalogue {
  const format = (amount: number): string => formatPrice(amount, prices.currency, i18n.language);
  const offer = (plan: Plan, amount: number, regularAmount = amount, trialDays = 0): Offer => ({
    plan,
    price: format(amount),
    perMonth: format(perMonth(amount)),
    savingPercent: savingPercent(amount, regularAmount),
    trialDays: hadTrial() ? 0 : trialDays,
  });
  const lifetime = offer('lifetime', prices.lifetime);
  return {
    regular: {
      yearly: offer('yearly', prices.yearly, 12 * prices.monthly, prices.trial_days),
      monthly: offer('monthly', prices.monthly),
      lifetime,
    },
    special: { yearly: offer('yearly', prices.special_yearly, prices.yearly, prices.special_trial_days), lifetime },
  };
}

/** The stores set their own prices for each country, and decide themselves who gets a trial. */
async function storeOffers(store: Store, listed: Catalogue): Promise<Catalogue> {
  const { all, current } = await store.getOfferings();
  const [pro, special]: [StoreOffering, StoreOffering] = [all.pro ?? current ?? {}, all.special ?? {}];
  const productIdentifiers = [pro.annual, special.annual].flatMap((each) => each?.product.identifier ?? []);
  const eligibility = await store.checkTrialOrIntroductoryPriceEligibility({ productIdentifiers });

  function offer(fallback: Offer, storePackage: StorePackage | null | undefined, regularPrice?: number): Offer {
    if (!storePackage) return fallback;
    const { identifier, price, priceString, pricePerMonthString, introPrice: intro } = storePackage.product;
    const hasTrial = intro?.price === 0 && !hadTrial() && eligibility[identifier]?.status !== INELIGIBLE;
    return {
      plan: fallback.plan,
      price: priceString,
      perMonth: pricePerMonthString ?? '',
      savingPercent: regularPrice ? savingPercent(price, regularPrice) : 0,
      trialDays:
        hasTrial && fallback.plan === 'yearly' ? intro.periodNumberOfUnits * (DAYS_IN[intro.periodUnit] ?? 0) : 0,
      storePackage,
    };
  }
  return {
    regular: {
      yearly: offer(listed.regular.yearly, pro.annual, 12 * (pro.monthly?.product.price ?? 0)),
      monthly: offer(listed.regular.monthly, pro.monthly),
      lifetime: offer(listed.regular.lifetime, pro.lifetime),
    },
    special: {
      yearly: offer(listed.special.yearly, special.annual, pro.annual?.product.price),
      lifetime: offer(listed.special.lifetime, special.lifetime),
    },
  };
}

function hadTrial(): boolean {
  return useSession.getState().user?.had_trial_enabled === true;
}
