import { paths } from '@stavelight/shared/contract';
import { ButtonLink, Empty } from '@stavelight/shared/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBillingText } from '../../common/billing-text';
import { plansPath } from './plans-path';

export function PaymentCancelScreen(): ReactElement {
  const { t } = useBillingText();
  return (
    <Empty
      icon={CreditCard}
      title={t('cancel.title')}
      text={t('cancel.text')}
      backTo={paths.home}
      backLabel={t('cancel.later')}
    >
      <ButtonLink variant="primary" to={plansPath()}>
        {t('cancel.plans')}
      </ButtonLink>
    </Empty>
  );
}
