import { paths } from '@stavelight/shared/contract';
import { classNames, Logo } from '@stavelight/shared/ui';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigationType } from 'react-router';
import type { View } from '../routing/table';
import styles from './layout.module.css';
import { NavigationBar } from './navigation-bar';
import { ScanProgress } from './scan-progress';
import { TopBar } from './top-bar';

const YEAR = new Date().getFullYear();

export function Layout({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { t } = useTranslation('common');
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  const wentBack = useNavigationType() === 'POP';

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
      {view.bars === 'none' ? (
        <header className={styles.logo}>
          <Link to={paths.home}>
            <Logo />
          </Link>
        </header>
      ) : (
        <TopBar view={view}>{view.bars === 'all' && <NavigationBar area={view.area} />}</TopBar>
      )}
      <ScanProgress floating={view.bars === 'all'} />
      <main ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      {view.bars === 'none' && <footer className={styles.footer}>{t('bars.footer', { year: YEAR })}</footer>}
    </div>
  );
}
