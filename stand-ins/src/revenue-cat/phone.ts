import { randomUUID } from 'node:crypto';
import { PRODUCTS, type ProductId, type Purchase, type Store } from './store';

export type PhonePlatform = 'ios' | 'android';

const OFFERINGS = {
  pro: { monthly: 'premium_monthly', annual: 'premium_annual', lifetime: 'premium_lifetime' },
  special: { annual: 'special_annual', lifetime: 'special_lifetime' },
} as const;

const ELIGIBILITY = { ineligible: 1, eligible: 2 };

const anonymousId = (): string => `$RCAnonymousID:${randomUUID()}`;

/** A phone with one store account. Its methods are those of RevenueCat's Capacitor plugin. */
export class Phone {
  /** What the store's payment sheet does next. */
  sheet: 'pays' | 'is-dismissed' | 'fails' = 'pays';
  isSandbox = false;
  readonly receipts: Purchase[] = [];
  private appUserId = anonymousId();
  private hasKey = false;
  private readonly store: Store;
  private readonly platform: PhonePlatform;

  constructor(store: Store, platform: PhonePlatform) {
    this.store = store;
    this.platform = platform;
  }

  configure({ apiKey }: { apiKey: string }): void {
    if (!apiKey.startsWith(this.platform === 'ios' ? 'appl_' : 'goog_')) throw failure('11', 'Invalid API key.');
    this.hasKey = true;
  }

  isConfigured(): object {
    return { isConfigured: this.hasKey };
  }

  isAnonymous(): { isAnonymous: boolean } {
    return { isAnonymous: this.appUserId.startsWith('$RCAnonymousID:') };
  }

  /** What was bought anonymously goes to the account, and no webhook says so. */
  logIn({ appUserID }: { appUserID: string }): object {
    if (this.isAnonymous().isAnonymous) for (const each of this.store.ownedBy(this.appUserId)) each.owner = appUserID;
    this.appUserId = appUserID;
    return this.getCustomerInfo();
  }

  logOut(): object {
    if (this.isAnonymous().isAnonymous) throw failure('22', 'LogOut was called but the current user is anonymous.');
    this.appUserId = anonymousId();
    return this.getCustomerInfo();
  }

  getOfferings(): object {
    const offering = (packages: Record<string, ProductId>): object =>
      Object.fromEntries(Object.entries(packages).map(([period, id]) => [period, { product: describe(id) }]));
    const all = { pro: offering(OFFERINGS.pro), special: offering(OFFERINGS.special) };
    return { all, current: all.pro };
  }

  checkTrialOrIntroductoryPriceEligibility({ productIdentifiers }: { productIdentifiers: string[] }): object {
    const status = this.receipts.length > 0 ? ELIGIBILITY.ineligible : ELIGIBILITY.eligible;
    return Object.fromEntries(productIdentifiers.map((id) => [id, { status }]));
  }

  purchasePackage({ aPackage }: { aPackage: { product: { identifier: ProductId } } }): object {
    if (this.sheet === 'is-dismissed') throw failure('1', 'Purchase was cancelled.');
    if (this.sheet === 'fails') throw failure('2', 'There was a problem with the store.');
    const store = this.platform === 'ios' ? 'app_store' : 'play_store';
    const order = {
      product: aPackage.product.identifier,
      owner: this.appUserId,
      store,
      isSandbox: this.isSandbox,
    } as const;
    this.receipts.push(this.store.buy(order, this.receipts.length === 0));
    return this.getCustomerInfo();
  }

  restorePurchases(): object {
    for (const purchase of this.receipts) this.store.transfer(purchase, this.appUserId);
    return this.getCustomerInfo();
  }

  getCustomerInfo(): object {
    if (!this.hasKey) throw failure('23', 'Purchases must be configured before calling this function.');
    const isActive = this.store.ownedBy(this.appUserId).some((purchase) => this.store.isActive(purchase));
    return { customerInfo: { entitlements: { active: isActive ? { premium: { isActive } } : {} } } };
  }
}

function describe(identifier: ProductId): object {
  const { price, months, trialDays } = PRODUCTS[identifier];
  const dollars = (amount: number): string => `$${amount.toFixed(2)}`;
  return {
    identifier,
    price,
    priceString: dollars(price),
    pricePerMonthString: months && dollars(price / months),
    introPrice: trialDays ? { price: 0, cycles: 1, periodUnit: 'DAY', periodNumberOfUnits: trialDays } : null,
  };
}

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
