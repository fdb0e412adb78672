import { paths } from '@stavelight/shared/contract';
import { signOut } from '@stavelight/shared/runtime';
import { ConfirmDialog } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';

export function SignOutDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  return (
    <ConfirmDialog
      title={t('sign-out.title')}
      description={t('sign-out.text')}
      confirmLabel={t('sign-out.action')}
      onClose={onClose}
      onConfirm={() => {
        void navigate(paths.home);
        void signOut();
      }}
    />
  );
}
