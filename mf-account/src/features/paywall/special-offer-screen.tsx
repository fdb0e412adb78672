import { paths } from '@stavelight/shared/contract';
import { updateDevice, useAccess, useDevice } from '@stavelight/shared/runtime';
import { Switch, VisuallyHidden } from '@stavelight/shared/ui';
import { Gift } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { useBillingText } from '../../common/billing-text';
import { BuySection } from './buy-section';
import type { Offers } from './offers';
import { Heading, OffersPanel } from './panel';
import styles from './paywall.module.css';
import { usePurchase } from './use-purchase';

/** With more answers than this, a guest has a survey worth an account. */
const FEW_ANSWERS = 3;

export function SpecialOfferScreen(): ReactElement {
  const navigate = useNavigate();
  const { isSignedIn } = useAccess();
  const answers = useDevice(({ survey }) => Object.keys(survey ?? {}).length);

  function close(): void {
    updateDevice({ showSpecialOffer: false });
    void navigate(!isSignedIn && answers > FEW_ANSWERS ? `${paths.socialAuth}?context=signup` : paths.home, {
      replace: true,
    });
  }
  return <OffersPanel onClose={close}>{(offers) => <SpecialOffer offers={offers} />}</OffersPanel>;
}

function SpecialOffer({ offers: { regular, special, isSold } }: { offers: Offers }): ReactElement {
  const { t } = useBillingText();
  const [plan, setPlan] = useState<keyof typeof special>('yearly');
  const purchase = usePurchase();
  const offer = special[plan];
  const { savingPercent: percent, perMonth } = offer;
  const { trialDays } = special.yearly;

  return (
    <>
      <Heading
        icon={Gift}
        eyebrow={t('offer.eyebrow')}
        title={t(percent > 0 ? 'offer.title' : 'offer.title-plain', { percent })}
      />
      <div className={styles.deal}>
        <p className={styles.dealPrice}>
          {percent > 0 && (
            <s>
              <VisuallyHidden>{t('offer.was')}</VisuallyHidden> {regular.yearly.price}
            </s>
          )}
          <strong>
            <VisuallyHidden>{t('offer.now')}</VisuallyHidden> {offer.price}
          </strong>
          {t(`plans.${plan}.period`)}
        </p>
        {(plan === 'lifetime' || perMonth) && <p>{t(`plans.${plan}.note`, { perMonth })}</p>}
      </div>
      {special.lifetime.storePackage && (
        <Switch
          label={trialDays > 0 ? t('plans.trial-switch', { count: trialDays }) : t('plans.yearly.name')}
          hint={t(`offer.switch-hint.${plan}`)}
          checked={plan === 'yearly'}
          onChange={(isOn) => setPlan(isOn ? 'yearly' : 'lifetime')}
        />
      )}
      <BuySection offer={offer} isSold={isSold} purchase={purchase} />
    </>
  );
}
