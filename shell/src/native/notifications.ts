import { localPathOrHome } from '@stavelight/shared/contract';
import { platform, saveProfile, useSession } from '@stavelight/shared/runtime';

export function watchNotifications(): void {
  platform.listen('FirebaseMessaging', 'notificationActionPerformed', ({ notification }) => {
    const { path } = (notification.data ?? {}) as { path?: unknown };
    if (typeof path === 'string') location.assign(localPathOrHome(path));
  });

  // Firebase replaces a token now and then, and the old one stops working.
  platform.listen('FirebaseMessaging', 'tokenReceived', ({ token }) => {
    if (useSession.getState().user?.has_notifications_enabled) saveProfile({ fcm_token: token }).catch(() => undefined);
  });
}
