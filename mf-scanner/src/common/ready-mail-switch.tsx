import { flashGeneralFailure, saveProfile, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Switch } from '@stavelight/shared/ui';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** Asks for a mail when a scan is done. It is the account's setting, and absent where the server sends no mail. */
export function ReadyMailSwitch({ className }: { className?: string | undefined }): ReactElement | null {
  const { t } = useTranslation('scanner');
  const user = useSession((session) => session.user);
  const sendsMail = useServerConfig()?.code_delivery === 'email';
  const [pending, setPending] = useState<boolean>();
  if (!user || !sendsMail) return null;

  async function change(isEnabled: boolean): Promise<void> {
    setPending(isEnabled);
    await saveProfile({ is_ready_email_enabled: isEnabled }).catch(flashGeneralFailure);
    setPending(undefined);
  }

  return (
    <div className={className}>
      <Switch
        label={t('scan.mail')}
        hint={t('scan.mail-hint', { email: user.email })}
        checked={pending ?? user.is_ready_email_enabled}
        onChange={(isEnabled) => void change(isEnabled)}
      />
    </div>
  );
}
