import { isPremiumStatus } from '../contract';
import { useDevice } from './device';
import { useServerConfig } from './server-config';
import { useSession } from './session';

export interface Access {
  isSignedIn: boolean;
  isPremium: boolean;
  /** No paywall applies: the visitor is premium, or billing is off, or the server has not yet said that it is on. */
  hasAccess: boolean;
}

export function useAccess(): Access {
  const status = useSession(({ user }) => user?.subscription.status);
  const hasStorePurchase = useDevice((device) => device.hasStorePurchase === true);
  const isBillingOn = useServerConfig()?.is_billing_enabled;
  const isPremium = status ? isPremiumStatus(status) : hasStorePurchase;
  return { isSignedIn: status !== undefined, isPremium, hasAccess: isPremium || !isBillingOn };
}
