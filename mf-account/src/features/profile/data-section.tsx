import { mailtoUrl } from '@stavelight/shared/contract';
import { failureText } from '@stavelight/shared/i18n';
import { flash, platform, updateDevice, useDevice, useServerConfig } from '@stavelight/shared/runtime';
import { Button, ButtonLink, Card, Switch } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { accountApi } from '../../common/account-api';
import { LegalLinks } from '../../common/legal-links';
import { DeleteDialog } from './delete-dialog';
import { downloadFrom } from './download-from';
import styles from './profile.module.css';
import { Row, type SectionProps } from './section';

export function DataSection({ user }: SectionProps): ReactElement {
  const { t } = useTranslation('account');
  const config = useServerConfig();
  const allowsAnalytics = useDevice(({ consent }) => consent === 'all');
  const [isPreparing, setIsPreparing] = useState(false);
  const [isDeleting, setIsDeleting] = useState(false);

  async function download(): Promise<void> {
    setIsPreparing(true);
    try {
      await downloadFrom((await accountApi.prepareExport()).url);
      flash({ tone: 'success', key: 'account:profile.data.download-started' });
    } catch (error) {
      flash({ tone: 'error', key: 'account:profile.data.download-failed', values: { reason: failureText(t, error) } });
    }
    setIsPreparing(false);
  }

  return (
    <Card title={t('profile.data.title')}>
      {config?.analytics_url && (
        <Switch
          label={t('profile.data.analytics')}
          hint={t('profile.data.analytics-hint')}
          checked={allowsAnalytics}
          onChange={(isOn) => updateDevice({ consent: isOn ? 'all' : 'necessary' })}
        />
      )}
      <Row title={t('profile.data.download')} text={t('profile.data.download-text')}>
        <Button size="sm" busy={isPreparing} aria-label={t('profile.data.download')} onClick={() => void download()}>
          {t('profile.data.download-action')}
        </Button>
      </Row>
      {config?.support_email && (
        <Row title={t('profile.data.support')} text={config.support_email}>
          <ButtonLink
            size="sm"
            to={mailtoUrl(config.support_email, t('profile.data.support-subject', { id: user.id }))}
          >
            {t('common:actions.contact-support')}
          </ButtonLink>
        </Row>
      )}
      <Row title={t('profile.delete.action')} text={t('profile.delete.row')}>
        <Button
          size="sm"
          className={styles.destructive}
          aria-label={t('profile.delete.action')}
          onClick={() => setIsDeleting(true)}
        >
          {t('profile.delete.short')}
        </Button>
      </Row>
      {!platform.isNative && <p className={styles.note}>{t('profile.data.copyright')}</p>}
      <LegalLinks />
      {isDeleting && <DeleteDialog user={user} onClose={() => setIsDeleting(false)} />}
    </Card>
  );
}
