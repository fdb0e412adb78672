import { paths } from '@stavelight/shared/contract';
import { openOverlay, platform, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { Button, classNames, IconButton, Logo, Menu } from '@stavelight/shared/ui';
import { CircleArrowDown, CircleHelp, CreditCard, LogOut, UserRound } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router';
import type { View } from '../routing/table';
import { BackButton } from './back-button';
import { SignOutDialog } from './sign-out-dialog';
import styles from './top-bar.module.css';

export function TopBar({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  const email = useSession(({ user }) => user?.email);
  const { pathname } = useLocation();
  const showsBack = view.bars === 'top' && pathname !== paths.home;
  const subtitle = view.subtitle ?? view.area;

  function signIn(): void {
    if (platform.isNative) void navigate(paths.onboarding);
    else openOverlay('account/sign-in', { context: 'login' });
  }

  return (
    <header className={classNames(styles.bar, !showsBack && styles.withTabs)}>
      {showsBack && (
        <BackButton fallback={view.backTo ?? (email ? paths.overview : paths.home)} className={styles.back} />
      )}
      <Link to={paths.home} aria-label={t('product')} className={styles.home}>
        <Logo />
      </Link>
      {subtitle && <span className={styles.area}>{t(`areas.${subtitle}.title`)}</span>}
      {children}
      <div className={styles.account}>
        {pathname !== paths.help && (
          <IconButton
            icon={CircleHelp}
            label={t('bars.help')}
            onClick={() => void navigate(view.area ? `${paths.help}?tab=${view.area}` : paths.help)}
          />
        )}
        {email ? (
          <AccountMenu email={email} />
        ) : (
          <Button size="sm" onClick={signIn}>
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
  const isBillingOn = useServerConfig()?.is_billing_enabled;
  const [confirming, setConfirming] = useState(false);
  const payment = { label: t('bars.payment'), icon: CreditCard, onSelect: () => void navigate(paths.paymentSettings) };
  const offline = { label: t('bars.offline'), icon: CircleArrowDown, onSelect: () => void navigate(paths.offline) };
  return (
    <>
      <Menu
        icon={UserRound}
        variant="secondary"
        label={t('bars.account')}
        heading={email}
        items={[
          { label: t('bars.profile'), icon: UserRound, onSelect: () => void navigate(paths.myAccount) },
          ...(isBillingOn ? [payment] : []),
          ...(platform.isNative ? [] : [offline]),
          { label: t('sign-out.action'), icon: LogOut, onSelect: () => setConfirming(true) },
        ]}
      />
      {confirming && <SignOutDialog onClose={() => setConfirming(false)} />}
    </>
  );
}
