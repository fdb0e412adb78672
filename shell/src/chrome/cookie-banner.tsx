import { paths } from '@stavelight/shared/contract';
import { platform, updateDevice, useDevice, useServerConfig } from '@stavelight/shared/runtime';
import { Button, classNames } from '@stavelight/shared/ui';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './strip.module.css';

/** Lies above the page rather than on it, so that it never covers a play button. */
export function CookieBanner(): ReactElement | null {
  const { t } = useTranslation('common');
  const consent = useDevice((device) => device.consent);
  const hasAnalytics = Boolean(useServerConfig()?.analytics_url);
  // Someone who was only told of storage is asked anew once there is something to agree to.
  if (platform.isNative || (consent && !(hasAnalytics && consent === 'informed'))) return null;

  return (
    <section aria-label={t('cookies.label')} className={classNames(styles.strip, hasAnalytics && styles.question)}>
      <p>
        {t(hasAnalytics ? 'cookies.analytics' : 'cookies.text')}{' '}
        <Link to={paths.privacyPolicy}>{t('cookies.privacy')}</Link>
      </p>
      {hasAnalytics && (
        <Button size="sm" onClick={() => updateDevice({ consent: 'necessary' })}>
          {t('cookies.decline')}
        </Button>
      )}
      <Button size="sm" onClick={() => updateDevice({ consent: hasAnalytics ? 'all' : 'informed' })}>
        {t(hasAnalytics ? 'cookies.allow' : 'actions.got-it')}
      </Button>
    </section>
  );
}
