import { signOut } from '@stavelight/shared/runtime';
import { Button, Failure } from '@stavelight/shared/ui';
import { Ban, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Banned(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Failure icon={Ban} title={t('banned.title')} text={t('banned.text')}>
      <Button icon={LogOut} onClick={() => void signOut()}>
        {t('sign-out.action')}
      </Button>
    </Failure>
  );
}
