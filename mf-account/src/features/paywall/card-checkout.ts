import type { Plan } from '@stavelight/shared/contract';
import type { StripeEmbeddedCheckout } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';
import { payments } from '../../common/payments';

/** A content blocker may hold Stripe.js back without ever failing it. */
const EMBEDDING_PATIENCE_MS = 10_000;

/** A checkout to mount in the page. Where that cannot be had, the address of Stripe's own page. */
export async function openCardCheckout(
  plan: Plan,
  publishableKey: string | null | undefined,
): Promise<StripeEmbeddedCheckout | string> {
  const stripe = publishableKey ? await orNothing(loadStripe(publishableKey)) : undefined;
  if (stripe) {
    const { url, client_secret } = await payments.createCheckout({ method: plan, embedded: true });
    if (url) return url;
    const creating = stripe.createEmbeddedCheckoutPage({ fetchClientSecret: async () => client_secret ?? '' });
    const embedded = await orNothing(creating);
    if (embedded) return embedded;
  }
  const { url } = await payments.createCheckout({ method: plan });
  if (!url) throw new Error('The server gave no checkout.');
  return url;
}

function orNothing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    attempt.then(resolve, () => resolve(undefined));
    setTimeout(() => resolve(undefined), EMBEDDING_PATIENCE_MS);
  });
}
