import { failureText } from '@stavelight/shared/i18n';
import { loadServerConfig } from '@stavelight/shared/runtime';
import { Failure, Loading, useLoad } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type LegalDocument, LegalPage } from './legal-page';

export const TermsScreen = (): ReactElement => <LegalScreen name="terms" />;
export const PrivacyScreen = (): ReactElement => <LegalScreen name="privacy" />;

/** Waits for the settings: without them the text would leave out prices and recipients. */
function LegalScreen({ name }: { name: LegalDocument }): ReactElement {
  const { t } = useTranslation('marketing');
  const load = useLoad(loadServerConfig);
  if (load.status === 'loading') return <Loading />;
  if (load.status === 'failure') {
    return <Failure title={t('legal.failure')} text={failureText(t, load.error)} onRetry={load.retry} />;
  }
  return <LegalPage name={name} config={load.data} />;
}
