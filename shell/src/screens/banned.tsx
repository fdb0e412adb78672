import { mailtoUrl } from '@stavelight/shared/contract';
import { signOut, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Button, ButtonLink, Failure } from '@stavelight/shared/ui';
import { Ban, LogOut, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export default function Banned(): ReactElement {
  const { t } = useTranslation('common');
  const support = useServerConfig()?.support_email;
  const userId = useSession(({ user }) => user?.id);
  return (
    <Failure icon={Ban} title={t('banned.title')} text={t('banned.text')}>
      {support && (
        <ButtonLink variant="primary" icon={Mail} to={mailtoUrl(support, t('banned.subject', { userId }))}>
          {t('actions.contact-support')}
        </ButtonLink>
      )}
      <Button icon={LogOut} onClick={() => void signOut()}>
        {t('sign-out.action')}
      </Button>
    </Failure>
  );
}
