import { isApiError } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { Alert, Button } from '@stavelight/shared/ui';
import { ExternalLink } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useBillingText } from './billing-text';
import { payments } from './payments';
import styles from './portal-button.module.css';

/** Leads to Stripe's billing portal. A failure shows above the button. */
export function PortalButton({ variant }: { variant: 'primary' | 'secondary' }): ReactElement {
  const { t, i18n } = useBillingText();
  const [isOpening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();

  function open(): void {
    setOpening(true);
    setProblem(undefined);
    void payments
      .openBillingPortal()
      .then(
        ({ url }) => location.assign(url),
        (error: unknown) =>
          setProblem(
            isApiError(error, 'provider_unavailable') ? t('settings.portal-down') : failureText(i18n.t, error),
          ),
      )
      .finally(() => setOpening(false));
  }
  return (
    <>
      {problem && (
        <Alert tone="error" title={t('settings.portal-failed')}>
          {problem}
        </Alert>
      )}
      <div className={styles.portal}>
        <Button variant={variant} icon={ExternalLink} busy={isOpening} onClick={open}>
          {t('settings.portal')}
        </Button>
        <p>{t('settings.portal-hint')}</p>
      </div>
    </>
  );
}
