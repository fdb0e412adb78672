import { randomUUID } from 'node:crypto';
import { addMonths, DAY_MS, type StandInClock } from '../clock';

export const PRODUCTS = {
  premium_monthly: { price: 4.99, months: 1, trialDays: 0 },
  premium_annual: { price: 24.99, months: 12, trialDays: 7 },
  premium_lifetime: { price: 59.99, months: null, trialDays: 0 },
  special_annual: { price: 17.99, months: 12, trialDays: 3 },
  special_lifetime: { price: 44.99, months: null, trialDays: 0 },
} as const;
export type ProductId = keyof typeof PRODUCTS;

export interface Purchase {
  product: ProductId;
  /** The app user id that has it now. */
  owner: string;
  store: 'app_store' | 'play_store';
  isSandbox: boolean;
  isTrial: boolean;
  expiresMs: number | null;
  cancelledMs: number | null;
}

export interface StoreEvent {
  api_version: '1.0';
  event: { id: string; type: string; [field: string]: unknown };
}

/** The app stores and RevenueCat's record of them, with one entitlement: `premium`. */
export class Store {
  readonly purchases: Purchase[] = [];
  private readonly clock: StandInClock;
  private readonly onEvent: (event: StoreEvent) => void;

  constructor(clock: StandInClock, onEvent: (event: StoreEvent) => void) {
    this.clock = clock;
    this.onEvent = onEvent;
  }

  buy(order: Pick<Purchase, 'product' | 'owner' | 'store' | 'isSandbox'>, mayHaveTrial: boolean): Purchase {
    const { months, trialDays } = PRODUCTS[order.product];
    const now = this.clock.nowMs();
    const isTrial = mayHaveTrial && trialDays > 0;
    const expiresMs = isTrial ? now + trialDays * DAY_MS : months && addMonths(now, months);
    const purchase = { ...order, isTrial, expiresMs, cancelledMs: null };
    this.purchases.push(purchase);
    this.emit(months ? 'INITIAL_PURCHASE' : 'NON_RENEWING_PURCHASE', { app_user_id: order.owner });
    return purchase;
  }

  cancel(purchase: Purchase): void {
    purchase.cancelledMs = this.clock.nowMs();
    this.emit('CANCELLATION', { app_user_id: purchase.owner });
  }

  transfer(purchase: Purchase, owner: string): void {
    if (purchase.owner === owner) return;
    const transferred_from = [purchase.owner];
    purchase.owner = owner;
    this.emit('TRANSFER', { transferred_from, transferred_to: [owner] });
  }

  /** Renews what has fallen due and has not been cancelled. */
  catchUp(): void {
    for (const purchase of this.purchases) {
      while (purchase.expiresMs && purchase.expiresMs <= this.clock.nowMs() && !purchase.cancelledMs) {
        purchase.expiresMs = addMonths(purchase.expiresMs, PRODUCTS[purchase.product].months ?? 0);
        purchase.isTrial = false;
        this.emit('RENEWAL', { app_user_id: purchase.owner });
      }
    }
  }

  ownedBy(appUserId: string): Purchase[] {
    return this.purchases.filter(({ owner }) => owner === appUserId);
  }

  isActive({ expiresMs }: Purchase): boolean {
    return expiresMs === null || expiresMs > this.clock.nowMs();
  }

  /** As `GET /v1/subscribers/{id}` describes them. */
  subscriber(appUserId: string): object {
    const iso = (timeMs: number | null): string | null => (timeMs ? new Date(timeMs).toISOString() : null);
    const endMs = ({ expiresMs }: Purchase): number => expiresMs ?? Number.MAX_SAFE_INTEGER;
    const subscriptions: Record<string, object> = {};
    const non_subscriptions: Record<string, object[]> = {};
    const entitlements: Record<string, object> = {};
    for (const purchase of this.ownedBy(appUserId).sort((a, b) => endMs(a) - endMs(b))) {
      const { product, store, isSandbox: is_sandbox, isTrial, expiresMs, cancelledMs } = purchase;
      const dates = { expires_date: iso(expiresMs), grace_period_expires_date: null };
      entitlements.premium = { product_identifier: product, ...dates };
      if (expiresMs === null) non_subscriptions[product] = [{ store, is_sandbox }];
      else {
        const state = { period_type: isTrial ? 'trial' : 'normal', unsubscribe_detected_at: iso(cancelledMs) };
        subscriptions[product] = { store, is_sandbox, refunded_at: null, ...dates, ...state };
      }
    }
    return { original_app_user_id: appUserId, entitlements, subscriptions, non_subscriptions };
  }

  private emit(type: string, fields: object): void {
    this.onEvent({ api_version: '1.0', event: { id: randomUUID(), type, ...fields } });
  }
}
