import { paths } from '@stavelight/shared/contract';
import { platform, updateDevice } from '@stavelight/shared/runtime';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { currentPushToken } from '../../common/notifications';
import { payments } from '../../common/payments';

/**
 * Whoever leaves the app at the plans is told of the special offer, and meets it on coming back. Android also pauses
 * the app for its payment sheet, so pass false while a purchase runs.
 */
export function useOfferOnReturn(isArmed: boolean): void {
  const navigate = useNavigate();
  const hasLeft = useRef(false);

  useEffect(() => {
    if (!isArmed) return;
    const stops = [
      platform.listen('App', 'pause', () => {
        hasLeft.current = true;
        updateDevice({ showSpecialOffer: true });
        currentPushToken()
          .then((token) => (token ? payments.announceOffer(token) : undefined))
          .catch(() => undefined);
      }),
      platform.listen('App', 'resume', () => {
        if (hasLeft.current) void navigate(paths.specialOffer, { replace: true });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isArmed, navigate]);
}
