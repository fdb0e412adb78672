import { refreshStatus, useSession } from '@stavelight/shared/runtime';
import { Page } from '@stavelight/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { DataSection } from './data-section';
import { DetailsSection } from './details-section';
import { MusicSection } from './music-section';
import { NotificationsSection } from './notifications-section';
import { PlanSection } from './plan-section';
import styles from './profile.module.css';

/** Shows the stored profile at once, and renews it meanwhile. */
export function MyAccountScreen(): ReactElement | null {
  const { t } = useTranslation('account');
  const user = useSession((session) => session.user);
  useEffect(() => void refreshStatus(), []);
  if (!user) return null;

  return (
    <Page title={t('profile.title')} className={styles.page}>
      <div className={styles.columns}>
        <div className={styles.column}>
          <DetailsSection user={user} />
          <PlanSection user={user} />
          <NotificationsSection user={user} />
        </div>
        <div className={styles.column}>
          <MusicSection user={user} />
          <DataSection user={user} />
        </div>
      </div>
    </Page>
  );
}
