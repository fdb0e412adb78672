import { paths } from '@stavelight/shared/contract';
import { track, useScan } from '@stavelight/shared/runtime';
import { classNames, Logo } from '@stavelight/shared/ui';
import { lazy, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigationType } from 'react-router';
import { useOffline } from '../offline/use-offline';
import { RemoteBoundary } from '../remotes/remote-boundary';
import type { View } from '../routing/table';
import { BackButton } from './back-button';
import { CookieBanner } from './cookie-banner';
import styles from './layout.module.css';
import { NavigationBar } from './navigation-bar';
import { SurveyInvitation } from './survey-invitation';
import { TopBar } from './top-bar';

const ScanProgress = lazy(async () => ({ default: (await import('./scan-progress')).ScanProgress }));

const YEAR = new Date().getFullYear();

export function Layout({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { t } = useTranslation('common');
  const isScanning = useScan(({ scan }) => scan !== undefined);
  const updateStrip = useOffline((offline) => offline.updateStrip);
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  const wentBack = useNavigationType() === 'POP';

  useEffect(() => track('pageview', { screen: view.screen }), [view.screen]);

  // What a page load would do: start at the top, and tell a screen reader that the content changed.
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    if (!wentBack) scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [pathname, wentBack]);

  return (
    <div className={classNames(styles.layout, view.bars === 'all' && styles.withNavigation)}>
      <button type="button" className={styles.skip} onClick={() => main.current?.focus()}>
        {t('bars.skip')}
      </button>
      {view.bars !== 'none' && <CookieBanner />}
      {view.bars !== 'none' && updateStrip}
      {view.bars === 'logo' && (
        <header className={styles.logo}>
          {view.backTo && <BackButton fallback={view.backTo} className={styles.back} />}
          <Link to={paths.home}>
            <Logo />
          </Link>
        </header>
      )}
      {(view.bars === 'all' || view.bars === 'top') && (
        <TopBar view={view}>{view.bars === 'all' && <NavigationBar area={view.area} />}</TopBar>
      )}
      {view.bars === 'all' && <SurveyInvitation />}
      {isScanning && (
        <RemoteBoundary loading={null} failure={null}>
          <ScanProgress floating={view.bars === 'all'} />
        </RemoteBoundary>
      )}
      <main ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      {view.bars === 'logo' && <footer className={styles.footer}>{t('bars.footer', { year: YEAR })}</footer>}
    </div>
  );
}
