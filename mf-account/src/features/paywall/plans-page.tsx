import { PLANS } from '@stavelight/shared/contract';
import { platform } from '@stavelight/shared/runtime';
import { Switch } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { useBillingText } from '../../common/billing-text';
import { BuySection } from './buy-section';
import { EmbeddedCheckout } from './embedded-checkout';
import type { PageProps } from './lead-in-pages';
import { Heading } from './panel';
import { PlanChoice } from './plan-choice';
import { useOfferOnReturn } from './use-offer-on-return';
import { usePurchase } from './use-purchase';

export function PlansPage({ offers: { regular, special, config, isSold } }: PageProps): ReactElement {
  const { t } = useBillingText();
  const [query] = useSearchParams();
  const plans = PLANS.filter((each) => each !== 'lifetime' || !platform.isNative);
  const [plan, setPlan] = useState(plans.find((each) => each === query.get('plan')) ?? 'yearly');
  const purchase = usePurchase();
  useOfferOnReturn(special.yearly.storePackage !== undefined && !purchase.running);

  if (purchase.checkout)
    return <EmbeddedCheckout checkout={purchase.checkout} onBack={() => purchase.closeCheckout()} />;
  const { yearly } = regular;
  return (
    <>
      <Heading title={t('plans.title')} lead={t('plans.lead', { count: config.quota.premium_scans_per_month })} />
      <PlanChoice offers={plans.map((each) => regular[each])} chosen={plan} onChoose={setPlan} />
      {platform.isNative && yearly.trialDays > 0 && (
        <Switch
          label={t('plans.trial-switch', { count: yearly.trialDays })}
          hint={t('plans.trial-hint')}
          checked={plan === 'yearly'}
          onChange={(isOn) => setPlan(isOn ? 'yearly' : 'monthly')}
        />
      )}
      <BuySection offer={regular[plan]} isSold={isSold} purchase={purchase} />
    </>
  );
}
