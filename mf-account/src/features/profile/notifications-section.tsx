import { microphonePermission } from '@stavelight/shared/microphone';
import { platform, saveProfile, useServerConfig } from '@stavelight/shared/runtime';
import { Button, Card, Switch, useLoad } from '@stavelight/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { switchNotifications } from '../../common/notifications';
import { Row, type SectionProps } from './section';
import { useSetting } from './use-setting';

export function NotificationsSection({ user }: SectionProps): ReactElement {
  return platform.isNative ? <InTheApps user={user} /> : <OnTheWeb user={user} />;
}

function OnTheWeb({ user }: SectionProps): ReactElement {
  const { t } = useTranslation('account');
  const sendsNoMail = useServerConfig()?.code_delivery === 'terminal';
  const [isOn, setIsOn] = useSetting(user.is_ready_email_enabled, (on) => saveProfile({ is_ready_email_enabled: on }));
  return (
    <Card title={t('profile.notifications.title')}>
      <Switch
        label={t('profile.notifications.ready')}
        hint={t(`profile.notifications.${sendsNoMail ? 'ready-no-mail' : 'ready-hint'}`)}
        checked={isOn}
        onChange={setIsOn}
      />
    </Card>
  );
}

function InTheApps({ user }: SectionProps): ReactElement {
  const { t } = useTranslation('account');
  const [isOn, setIsOn] = useSetting(user.has_notifications_enabled, switchNotifications);
  const permission = useLoad(microphonePermission);
  // It may have been changed in the system's settings.
  useEffect(() => platform.listen('App', 'resume', permission.retry), [permission.retry]);

  return (
    <Card title={t('profile.notifications.title-native')}>
      <Switch
        label={t('profile.notifications.push')}
        hint={t('profile.notifications.push-hint')}
        checked={isOn}
        onChange={setIsOn}
      />
      <Row
        title={t('profile.notifications.microphone')}
        text={t(`profile.notifications.microphone-${permission.status === 'data' ? permission.data : 'prompt'}`)}
      >
        <Button size="sm" onClick={() => platform.openSettings()}>
          {t('profile.notifications.settings')}
        </Button>
      </Row>
    </Card>
  );
}
