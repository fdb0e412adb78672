import { Button } from '@stavelight/shared/ui';
import type { StripeEmbeddedCheckout } from '@stripe/stripe-js';
import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { useBillingText } from '../../common/billing-text';
import { Heading } from './panel';
import styles from './paywall.module.css';

interface EmbeddedCheckoutProps {
  checkout: StripeEmbeddedCheckout;
  onBack: () => void;
}

/** Not in a modal dialog: that would make inert the bank's challenge, which Stripe.js adds to the page's body. */
export function EmbeddedCheckout({ checkout, onBack }: EmbeddedCheckoutProps): ReactElement {
  const { t } = useBillingText();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (frame.current) checkout.mount(frame.current);
    return () => checkout.unmount();
  }, [checkout]);
  return (
    <>
      <Heading title={t('buy.checkout')} />
      <div ref={frame} className={styles.checkout} />
      <Button variant="ghost" icon={ArrowLeft} onClick={onBack}>
        {t('buy.other-plan')}
      </Button>
    </>
  );
}
