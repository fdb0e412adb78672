import { paths } from '@stavelight/shared/contract';
import { useOfflineText } from '@stavelight/shared/offline';
import { Alert, ButtonLink, Page, type Tone } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { PrepareOffline } from '../../offline/prepare-offline';
import { useOffline } from '../../offline/use-offline';
import { InstallSection } from './install-section';
import styles from './offline-screen.module.css';
import { SheetsSection } from './sheets-section';

const TONES = { storing: 'info', ready: 'success', failed: 'warning', unsupported: 'warning' } satisfies Record<
  string,
  Tone
>;

/** What works without a connection, for members and guests alike. */
export default function OfflineScreen(): ReactElement {
  const t = useOfflineText();
  const status = useOffline((offline) => offline.status ?? 'storing');
  return (
    <Page narrow title={t('title')} lead={t('intro')}>
      <PrepareOffline />
      <Alert tone={TONES[status]}>{t(`app.${status}`)}</Alert>
      <SheetsSection />
      {status !== 'unsupported' && <InstallSection />}
      <ButtonLink className={styles.action} to={paths.tools}>
        {t('tools')}
      </ButtonLink>
    </Page>
  );
}
