import { mailtoUrl } from '@stavelight/shared/contract';
import { platform, useServerConfig } from '@stavelight/shared/runtime';
import { ButtonLink } from '@stavelight/shared/ui';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useBillingText } from '../../common/billing-text';

/** Opens a draft about a payment. Absent when the operator has named no address. */
export function SupportButton({ plan }: { plan: string | null | undefined }): ReactElement | null {
  const { t } = useBillingText();
  const { t: common } = useTranslation('common');
  const address = useServerConfig()?.support_email;
  if (!address) return null;
  const facts = { platform: platform.name, browser: navigator.userAgent, plan: plan ?? t('failure.unknown-plan') };
  return (
    <ButtonLink icon={Mail} to={mailtoUrl(address, t('failure.mail-subject'), t('failure.mail-body', facts))}>
      {common('actions.contact-support')}
    </ButtonLink>
  );
}
