import { type ConfigResponse, formatPrice, paths, perMonth, savingPercent } from '@stavelight/shared/contract';
import { classNames } from '@stavelight/shared/ui';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import page from '../../common/page.module.css';
import { JoinButton } from './join-button';
import styles from './pricing.module.css';

export function Pricing({ config }: { config: ConfigResponse | undefined }): ReactElement {
  const { t, i18n } = useTranslation('marketing');
  if (!config) return <p className={styles.unknown}>{t('pricing.unknown')}</p>;

  const { prices, quota, is_billing_enabled: isBillingOn } = config;
  const price = (amount: number): string => formatPrice(amount, prices.currency, i18n.language);
  const training = ['ear', 'vocal', 'warm-ups'].map((key) => t(`pricing.points.${key}`));
  const basics = ['player', 'tools'].map((key) => t(`pricing.points.${key}`));
  const freePoints = isBillingOn
    ? [t('pricing.points.free-scans', { count: quota.free_scans }), ...basics, t('pricing.points.taste')]
    : [t('pricing.points.unlimited'), ...basics, ...training];
  const saving = savingPercent(prices.yearly, 12 * prices.monthly);
  const terms = [
    t('pricing.yearly', { price: price(prices.yearly) }),
    saving > 0 && t('pricing.saving', { saving }),
    t('pricing.others', { monthly: price(prices.monthly), lifetime: price(prices.lifetime) }),
    prices.trial_days > 0 && t('pricing.trial', { count: prices.trial_days }),
  ];

  return (
    <div className={styles.plans}>
      <Plan
        name={t(isBillingOn ? 'pricing.free' : 'pricing.all-free')}
        price={price(0)}
        terms={t('pricing.no-card')}
        points={freePoints}
      >
        <JoinButton wide guest={t('pricing.start')} />
      </Plan>
      {isBillingOn && config.stripe && (
        <Plan
          featured
          name={t('pricing.premium')}
          price={price(perMonth(prices.yearly))}
          unit={t('pricing.per-month')}
          terms={terms.filter(Boolean).join(' ')}
          points={[
            t('pricing.points.premium-scans', { count: quota.premium_scans_per_month }),
            ...training,
            t('pricing.points.all-of-free'),
          ]}
        >
          <JoinButton wide variant="primary" guest={t('pricing.buy')} next={`${paths.paywall}?page=paywall`} />
        </Plan>
      )}
    </div>
  );
}

interface PlanProps {
  name: string;
  price: string;
  unit?: string;
  terms: string;
  points: string[];
  featured?: boolean;
  children: ReactNode;
}

function Plan({ name, price, unit, terms, points, featured, children }: PlanProps): ReactElement {
  return (
    <div className={classNames(page.card, styles.plan, featured && styles.featured)}>
      <h3>{name}</h3>
      <p className={page.muted}>
        <strong className={styles.price}>{price}</strong> {unit}
      </p>
      <p className={styles.terms}>{terms}</p>
      <ul className={styles.points}>
        {points.map((point) => (
          <li key={point}>
            <Check aria-hidden size={18} />
            {point}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
