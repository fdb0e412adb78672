import { type ConfigResponse, paths } from '@stavelight/shared/contract';
import { Button, classNames, IconButton, Logo } from '@stavelight/shared/ui';
import { ArrowLeft, CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './frame.module.css';
import { FrameFooter } from './frame-footer';
import { HelpLinks } from './help-links';
import type { PublicPage } from './public-pages';

/**
 * The shell's bars as a guest sees them, so that nothing moves when the app takes over. The buttons have no
 * handlers: the handover script passes a press on to the app's button of the same name.
 */
export function AppFrame({ page, config }: { page: PublicPage; config: ConfigResponse }): ReactElement {
  const { t } = useTranslation('common');
  const back = page.hasBackArrow && <IconButton icon={ArrowLeft} label={t('actions.back')} className={styles.back} />;
  return (
    <div id="prerendered" className={styles.frame}>
      <noscript>
        <p className={styles.strip}>{t('marketing:site.needs-script')}</p>
        {page.path === paths.help && <HelpLinks />}
      </noscript>
      <CookieNotice hasAnalytics={config.analytics_url !== null} />
      <header className={page.bars === 'top' ? styles.bar : styles.centred}>
        {back}
        <Link to={paths.home} className={styles.home}>
          <Logo />
        </Link>
        {page.bars === 'top' && (
          <div className={styles.end}>
            {page.path !== paths.help && <IconButton icon={CircleHelp} label={t('bars.help')} />}
            <Button size="sm">{t('bars.sign-in')}</Button>
          </div>
        )}
      </header>
      <main className={styles.main}>{page.content}</main>
      {page.bars === 'logo' && <FrameFooter />}
    </div>
  );
}

function CookieNotice({ hasAnalytics }: { hasAnalytics: boolean }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <section
      aria-label={t('cookies.label')}
      className={classNames(styles.strip, styles.cookies, hasAnalytics && styles.question)}
    >
      <p>
        {t(hasAnalytics ? 'cookies.analytics' : 'cookies.text')}{' '}
        <Link to={paths.privacyPolicy}>{t('cookies.privacy')}</Link>
      </p>
      {hasAnalytics && <Button size="sm">{t('cookies.decline')}</Button>}
      <Button size="sm">{t(hasAnalytics ? 'cookies.allow' : 'actions.got-it')}</Button>
    </section>
  );
}
