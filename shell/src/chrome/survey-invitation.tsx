import { paths, withNext } from '@stavelight/shared/contract';
import { flashGeneralFailure, saveProfile, useScan, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { ButtonLink, classNames, IconButton } from '@stavelight/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import styles from './strip.module.css';

/** On the web a newcomer gets their first score before any question. */
export function SurveyInvitation(): ReactElement | null {
  const { t } = useTranslation('common');
  const { pathname } = useLocation();
  const isDue = useSession(({ user }) => user?.has_scanned && !user.has_onboarding_completed);
  const isScanning = useScan(({ scan }) => scan !== undefined);
  const isEnabled = useServerConfig()?.is_survey_enabled;
  if (!isDue || isScanning || !isEnabled) return null;

  return (
    <section aria-label={t('invitation.label')} className={classNames(styles.strip, styles.accent)}>
      <p>{t('invitation.text')}</p>
      <ButtonLink size="sm" to={withNext(`${paths.onboarding}?skip_welcome=1`, pathname)}>
        {t('invitation.start')}
      </ButtonLink>
      <IconButton
        icon={X}
        size="sm"
        label={t('invitation.decline')}
        onClick={() => void saveProfile({ onboarding_data: {} }).catch(flashGeneralFailure)}
      />
    </section>
  );
}
