import { isApiError, paths } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import {
  flash,
  flashGeneralFailure,
  i18n,
  loadServerConfig,
  platform,
  refreshStatus,
  track,
  updateDevice,
} from '@stavelight/shared/runtime';
import type { StripeEmbeddedCheckout } from '@stripe/stripe-js';
import { useEffect, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { useBillingText } from '../../common/billing-text';
import { lastAttempt } from '../../common/payments';
import { hasPurchase, withStore } from '../../common/store';
import { openCardCheckout } from './card-checkout';
import type { Offer } from './offers';

/** RevenueCat's code for a payment sheet that the buyer closed. */
const CANCELLED = '1';

type Action = 'buy' | 'restore';
/** `leaving` if the page is about to go, and should stay busy until then. */
type Outcome = 'leaving' | void;

export interface Purchase {
  running: Action | undefined;
  problem: { title: string; text: string } | undefined;
  /** Stripe's form, while it is shown in place of the plans. */
  checkout: StripeEmbeddedCheckout | undefined;
  buy(offer: Offer): void;
  restore(): void;
  closeCheckout(): void;
}

export function usePurchase(): Purchase {
  const { t } = useBillingText();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const [running, setRunning] = useState<Action>();
  const [problem, setProblem] = useState<Purchase['problem']>();
  const [checkout, setCheckout] = useState<StripeEmbeddedCheckout>();
  const isShown = useRef(true);

  useEffect(() => () => checkout?.destroy(), [checkout]);

  useEffect(() => {
    isShown.current = true;
    // The browser's Back from Stripe's page may bring this one back exactly as it was left.
    const wake = (): void => setRunning(undefined);
    addEventListener('pageshow', wake);
    return () => {
      isShown.current = false;
      removeEventListener('pageshow', wake);
    };
  }, []);

  function run(action: Action, task: () => Promise<Outcome>): void {
    if (running) return;
    setRunning(action);
    setProblem(undefined);
    void task()
      .catch((error: unknown) => report(action, error))
      .then((outcome) => outcome === 'leaving' || setRunning(undefined));
  }

  function report(action: Action, error: unknown): void {
    const { code, message } = error as { code?: unknown; message?: string };
    const title = t(action === 'buy' ? 'buy.failed' : 'buy.restore-failed');
    if (isApiError(error, 'already_premium')) {
      flash({ tone: 'success', key: 'account:billing.flash.already-premium' });
      void refreshStatus();
    } else if (isApiError(error, 'provider_unavailable')) setProblem({ title, text: t('buy.provider-down') });
    else if (isApiError(error)) setProblem({ title, text: failureText(i18n.t, error) });
    else if (code === undefined || !message) flashGeneralFailure();
    else if (code !== CANCELLED && code !== Number(CANCELLED)) setProblem({ title, text: message });
  }

  /** The success screen updates the profile. Done here, that would have the guard leave the paywall for home. */
  function celebrate(): 'leaving' {
    updateDevice({ showSpecialOffer: false });
    void navigate(paths.paymentSuccess, { replace: true });
    return 'leaving';
  }

  async function buyInStore({ storePackage: aPackage }: Offer): Promise<Outcome> {
    if (!aPackage) return setProblem({ title: t('buy.failed'), text: t('buy.no-package') });
    const answer = await withStore((store) => store.purchasePackage({ aPackage }));
    return answer && hasPurchase(answer) ? celebrate() : flashGeneralFailure();
  }

  async function buyByCard({ plan }: Offer): Promise<Outcome> {
    const opened = await openCardCheckout(plan, (await loadServerConfig()).stripe?.publishable_key);
    // Stripe.js allows one checkout in a page, so one that comes too late must not linger.
    if (typeof opened !== 'string') return isShown.current ? setCheckout(opened) : opened.destroy();
    if (isShown.current) location.assign(opened);
    return 'leaving';
  }

  return {
    running,
    problem,
    checkout,
    buy: (offer) =>
      run('buy', () => {
        track('initiate_checkout', { plan: offer.plan });
        lastAttempt.write({ plan: offer.plan, next: query.get('next') });
        return platform.isNative ? buyInStore(offer) : buyByCard(offer);
      }),
    restore: () =>
      run('restore', async () => {
        const answer = await withStore((store) => store.restorePurchases());
        if (!answer || !hasPurchase(answer))
          return flash({ tone: 'info', key: 'account:billing.flash.nothing-to-restore' });
        lastAttempt.write(undefined);
        return celebrate();
      }),
    closeCheckout: () => setCheckout(undefined),
  };
}
