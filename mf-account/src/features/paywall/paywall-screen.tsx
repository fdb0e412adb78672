import { paths } from '@stavelight/shared/contract';
import { platform, useAccess, useServerConfig } from '@stavelight/shared/runtime';
import { type ComponentType, type ReactElement, useEffect } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { linkStorePurchases } from '../../common/store';
import { flowStep, type PaywallPage } from './flow';
import { FeaturesPage, GoalPage, IntroPage, type PageProps, ReminderPage } from './lead-in-pages';
import { OffersPanel } from './panel';
import { PlansPage } from './plans-page';

const PAGES: Record<PaywallPage, ComponentType<PageProps>> = {
  goal: GoalPage,
  features: FeaturesPage,
  intro: IntroPage,
  reminder: ReminderPage,
  paywall: PlansPage,
};

export function PaywallScreen(): ReactElement {
  const navigate = useNavigate();
  const [query, setQuery] = useSearchParams();
  const { isSignedIn } = useAccess();
  const isSoft = useServerConfig()?.is_soft_paywall === true || !platform.isNative;

  // The store may hold a purchase that has not reached the account.
  useEffect(() => void linkStorePurchases(), []);

  // Not to `next`: that is where the paywall was met.
  const close = (): void => void navigate(isSignedIn ? paths.home : `${paths.socialAuth}?context=signup`);
  return (
    <OffersPanel onClose={isSoft ? close : undefined}>
      {(offers) => {
        const { page, next } = flowStep(query.get('page'), platform.isNative && offers.regular.yearly.trialDays > 0);
        const Page = PAGES[page];
        return <Page offers={offers} onNext={() => setQuery({ ...Object.fromEntries(query), page: next })} />;
      }}
    </OffersPanel>
  );
}
