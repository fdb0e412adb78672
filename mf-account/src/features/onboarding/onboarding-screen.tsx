import { Failure, Loading, useLoad } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { accountApi } from '../../common/account-api';
import { Onboarding } from './onboarding';

const loadConfig = () => accountApi.getOnboardingConfig();

export function OnboardingScreen(): ReactElement {
  const { t } = useTranslation('account');
  const load = useLoad(loadConfig);
  if (load.status === 'loading') return <Loading />;
  if (load.status === 'failure') {
    return <Failure title={t('survey.failure.title')} text={t('survey.failure.text')} onRetry={load.retry} />;
  }
  return <Onboarding config={load.data} />;
}
