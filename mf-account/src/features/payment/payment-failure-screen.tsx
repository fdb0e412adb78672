import { ButtonLink, Failure } from '@stavelight/shared/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useBillingText } from '../../common/billing-text';
import { lastAttempt } from '../../common/payments';
import { plansPath } from './plans-path';
import { SupportButton } from './support-button';

export function PaymentFailureScreen(): ReactElement {
  const { t } = useBillingText();
  const { t: common } = useTranslation('common');
  return (
    <Failure icon={CreditCard} title={t('failure.title')} text={t('failure.text')}>
      <ButtonLink variant="primary" to={plansPath()}>
        {common('actions.retry')}
      </ButtonLink>
      <SupportButton plan={lastAttempt.read()?.plan} />
    </Failure>
  );
}
