import { paths, signInPath } from '@stavelight/shared/contract';
import { loadServerConfig, useSession } from '@stavelight/shared/runtime';
import { ButtonLink, Empty, Failure, Loading, useLoad } from '@stavelight/shared/ui';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Generator } from './generator';
import { useVideoText } from './use-video-text';

/** For admins, and for everyone while billing is off. All its work is done in the browser. */
export function VideoScreen(): ReactElement {
  const t = useVideoText();
  const config = useLoad(loadServerConfig);
  const role = useSession(({ user }) => user?.role);

  if (role === 'admin') return <Generator />;
  if (config.status === 'loading') return <Loading />;
  if (config.status === 'failure') return <Failure title={t('failure')} onRetry={config.retry} />;
  if (!config.data.is_billing_enabled) return <Generator />;
  return (
    <Empty
      icon={Lock}
      title={t('closed.title')}
      text={t('closed.text')}
      backTo={paths.home}
      backLabel={t('closed.back')}
    >
      {role === undefined && (
        <ButtonLink variant="primary" to={signInPath('login', paths.quizGenerator)}>
          {t('closed.sign-in')}
        </ButtonLink>
      )}
    </Empty>
  );
}
