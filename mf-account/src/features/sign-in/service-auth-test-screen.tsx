import { paths } from '@stavelight/shared/contract';
import { platform, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Alert, Loading } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { PROVIDER_NAMES } from '../../common/sign-in/connect';
import { ProviderButtons, useProviders } from '../../common/sign-in/provider-buttons';
import styles from './sign-in.module.css';

/** For the operator: which providers work here, and the return addresses to register with them. */
export function ServiceAuthTestScreen(): ReactElement {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const user = useSession((session) => session.user);
  const offered = useProviders().map(({ provider }) => provider);
  if (!useServerConfig()) return <Loading />;

  return (
    <div className={styles.page}>
      <h1>{t('check.title')}</h1>
      <div className={styles.form}>
        {(['apple', 'google'] as const).map((provider) => (
          <Alert
            key={provider}
            tone={offered.includes(provider) ? 'success' : 'info'}
            title={t(offered.includes(provider) ? 'check.on' : 'check.off', { provider: PROVIDER_NAMES[provider] })}
          >
            {!platform.isNative && t('check.return-url', { url: location.origin + paths[`${provider}Callback`] })}
          </Alert>
        ))}
        {user ? (
          <p className={styles.lead}>
            {t('check.signed-in', { method: t(`providers.${user.auth_provider}`) })} <strong>{user.email}</strong>
          </p>
        ) : (
          <ProviderButtons
            intent={{ context: 'signup', next: paths.serviceAuthTest }}
            go={(path) => void navigate(path, { replace: true })}
          />
        )}
      </div>
    </div>
  );
}
