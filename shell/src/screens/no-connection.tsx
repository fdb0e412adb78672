import { paths } from '@stavelight/shared/contract';
import { Failure } from '@stavelight/shared/ui';
import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { checkConnection } from '../routing/connection';

/** The guard leads back to the interrupted screen as soon as there is a connection. */
export function NoConnection(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Failure
      icon={WifiOff}
      title={t('no-connection.title')}
      text={t('no-connection.text')}
      backTo={navigator.serviceWorker?.controller ? paths.offline : undefined}
      backLabel={t('no-connection.more')}
      onRetry={() => void checkConnection()}
    />
  );
}
