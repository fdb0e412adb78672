import { Failure, type StateViewProps } from '@stavelight/shared/ui';
import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function RemoteUnavailable({ headingLevel }: Pick<StateViewProps, 'headingLevel'>): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Failure
      icon={Unplug}
      headingLevel={headingLevel}
      title={t('remote-unavailable.title')}
      text={t('remote-unavailable.text')}
      // React and the federation runtime both remember a failed load, so only a new page can try again.
      onRetry={() => location.reload()}
    />
  );
}
