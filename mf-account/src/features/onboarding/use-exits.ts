import { localPathOrHome, paths, withNext } from '@stavelight/shared/contract';
import { platform, useAccess, useSession } from '@stavelight/shared/runtime';
import { useState } from 'react';
import { useSearchParams } from 'react-router';

export interface Exits {
  finished: string;
  skipped: string;
  login: string;
}

/** Where the survey leads. The address's `next` and `promo_code` are handed on. */
export function useExits(): Exits {
  const [query] = useSearchParams();
  const { isSignedIn, hasAccess } = useAccess();
  const [isRetake] = useState(() => useSession.getState().user?.has_onboarding_completed);
  const next = query.get('next') ?? undefined;
  const promoCode = query.get('promo_code');

  const promo = promoCode === null ? '' : `&promo_code=${encodeURIComponent(promoCode)}`;
  const onward = isSignedIn ? localPathOrHome(next) : withNext(`${paths.socialAuth}?context=signup${promo}`, next);
  // An app store sells to a guest; on the web the account comes first.
  const offersPremium = !hasAccess && !isRetake && (isSignedIn || platform.isNative);
  return {
    finished: offersPremium ? withNext(paths.paywall, next) : onward,
    skipped: onward,
    login: withNext(`${paths.socialAuth}?context=login`, next),
  };
}
