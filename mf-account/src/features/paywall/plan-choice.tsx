import type { Plan } from '@stavelight/shared/contract';
import type { ReactElement } from 'react';
import { useBillingText } from '../../common/billing-text';
import type { Offer } from './offers';
import styles from './plan-choice.module.css';

interface PlanChoiceProps {
  offers: Offer[];
  chosen: Plan;
  onChoose: (plan: Plan) => void;
}

export function PlanChoice({ offers, chosen, onChoose }: PlanChoiceProps): ReactElement {
  const { t } = useBillingText();
  return (
    <fieldset aria-label={t('plans.title')} className={styles.plans}>
      {offers.map(({ plan, price, perMonth, savingPercent }) => (
        <label key={plan} className={styles.plan}>
          <input type="radio" name="plan" checked={plan === chosen} onChange={() => onChoose(plan)} />
          <span className={styles.words}>
            <strong>{t(`plans.${plan}.name`)}</strong>
            {(plan !== 'yearly' || perMonth) && <small>{t(`plans.${plan}.note`, { perMonth })}</small>}
          </span>
          <span className={styles.price}>
            <strong>{price}</strong>
            <small>{t(`plans.${plan}.period`)}</small>
          </span>
          {savingPercent > 0 && <span className={styles.saving}>{t('plans.save', { percent: savingPercent })}</span>}
        </label>
      ))}
    </fieldset>
  );
}
