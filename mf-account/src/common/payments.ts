import { paymentCalls } from '@stavelight/shared/api';
import { PLANS, type Plan } from '@stavelight/shared/contract';
import { api, storedValue } from '@stavelight/shared/runtime';

export const payments = paymentCalls(api.call);

interface Attempt {
  plan: Plan;
  /** Where the buyer was going when they met the paywall. */
  next: string | null;
}

/** The latest attempt to buy. It is stored, because the way back from the checkout is a new page load. */
export const lastAttempt = storedValue<Attempt>({
  name: 'purchase-attempt',
  version: 1,
  parse(data) {
    const { plan, next } = data as Attempt;
    return PLANS.includes(plan) ? { plan, next: typeof next === 'string' ? next : null } : undefined;
  },
});
