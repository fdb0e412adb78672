import { paths } from '@stavelight/shared/contract';
import { openOverlay, signOut, useSession } from '@stavelight/shared/runtime';
import { Button, ConfirmDialog, IconButton, Logo, Menu } from '@stavelight/shared/ui';
import { ArrowLeft, LogOut, UserRound } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import type { View } from '../routing/table';
import styles from './top-bar.module.css';

export function TopBar({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  const email = useSession(({ user }) => user?.email);
  const { pathname } = useLocation();
  const showsBack = view.bars === 'top' && pathname !== paths.home;

  function goBack(): void {
    // The router numbers its own history entries; at 0, going back would leave the site.
    if (history.state?.idx > 0) void navigate(-1);
    else void navigate(email ? paths.overview : paths.home);
  }

  return (
    <header className={styles.bar}>
      {showsBack && <IconButton icon={ArrowLeft} label={t('actions.back')} className={styles.back} onClick={goBack} />}
      <Link to={paths.home} className={styles.home}>
        <Logo />
      </Link>
      {showsBack && view.area && <span className={styles.area}>{t(`areas.${view.area}.title`)}</span>}
      {children}
      <div className={styles.account}>
        {email ? (
          <AccountMenu email={email} />
        ) : (
          <Button size="sm" onClick={() => openOverlay('account/sign-in', { context: 'login' })}>
            {t('bars.sign-in')}
          </Button>
        )}
      </div>
    </header>
  );
}

function AccountMenu({ email }: { email: string }): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <Menu
        icon={UserRound}
        variant="secondary"
        label={t('bars.account')}
        heading={email}
        items={[{ label: t('sign-out.action'), icon: LogOut, onSelect: () => setConfirming(true) }]}
      />
      {confirming && (
        <ConfirmDialog
          title={t('sign-out.title')}
          description={t('sign-out.text')}
          confirmLabel={t('sign-out.action')}
          onClose={() => setConfirming(false)}
          onConfirm={() => {
            void navigate(paths.home);
            void signOut();
          }}
        />
      )}
    </>
  );
}
