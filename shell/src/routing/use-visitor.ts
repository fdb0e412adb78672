import { platform, useAccess, useDevice, useServerConfig, useSession } from '@stavelight/shared/runtime';
import { useConnection } from './connection';
import type { Visitor } from './guard';

export function useVisitor(): Visitor {
  const { user } = useSession();
  const device = useDevice();
  const config = useServerConfig();
  const { isPremium } = useAccess();
  // Until the server has answered, assume what redirects least.
  const paywall = config?.is_soft_paywall === false ? 'hard' : 'soft';
  const membership = user?.role === 'banned' ? 'banned' : 'member';
  return {
    standing: user ? membership : 'guest',
    online: useConnection().online,
    isNative: platform.isNative,
    paywall: config?.is_billing_enabled === false ? 'off' : paywall,
    isPremium,
    isStoreReviewer: user?.is_store_reviewer === true,
    hasAnsweredSurvey: device.survey !== undefined || user?.has_onboarding_completed === true,
    isSpecialOfferDue: device.showSpecialOffer === true,
    hasSeenTutorial: device.hasSeenTutorial === true,
  };
}
