import { isPremiumStatus, paths } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { forgetAccount } from '@stavelight/shared/offline';
import { flash, signOut } from '@stavelight/shared/runtime';
import { Alert, Button, Dialog } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { accountApi } from '../../common/account-api';
import styles from './profile.module.css';
import type { SectionProps } from './section';

export function DeleteDialog({ user, onClose }: SectionProps & { onClose: () => void }): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { status, is_revenue_cat_client: isFromStore } = user.subscription;

  async function remove(): Promise<void> {
    setIsBusy(true);
    setFailure(undefined);
    try {
      await accountApi.deleteAccount(user.id);
    } catch (error) {
      setFailure(failureText(t, error));
      return setIsBusy(false);
    }
    await forgetAccount();
    void navigate(paths.onboarding, { replace: true });
    void signOut();
    flash({ tone: 'success', key: 'account:profile.delete.done' });
  }

  return (
    <Dialog
      title={t('profile.delete.title')}
      description={t('profile.delete.text', { email: user.email })}
      dismissible={false}
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus disabled={isBusy} onClick={onClose}>
            {t('common:actions.cancel')}
          </Button>
          <Button variant="danger" busy={isBusy} onClick={() => void remove()}>
            {t('profile.delete.confirm')}
          </Button>
        </>
      }
    >
      <div className={styles.alerts}>
        {isPremiumStatus(status) && (
          <Alert tone="warning" title={t('profile.delete.premium')}>
            {t(isFromStore ? 'profile.delete.premium-store' : 'profile.delete.premium-text')}
          </Alert>
        )}
        {failure && (
          <Alert tone="error" title={t('profile.delete.failed')}>
            {failure}
          </Alert>
        )}
      </div>
    </Dialog>
  );
}
