import type { NativePlugins } from '@stavelight/shared/contract';
import { platform, saveProfile } from '@stavelight/shared/runtime';

const messaging = (): NativePlugins['FirebaseMessaging'] | undefined => platform.plugin('FirebaseMessaging');

/** Undefined unless notifications are allowed. Never asks, and never rejects. */
export async function currentPushToken(): Promise<string | undefined> {
  try {
    const isAllowed = (await messaging()?.checkPermissions())?.receive === 'granted';
    return isAllowed ? (await messaging()?.getToken())?.token : undefined;
  } catch {
    return undefined;
  }
}

/** Asks if need be, and gives a member's account this device. Resolves to whether they are allowed. */
export async function askForNotifications(): Promise<boolean> {
  const plugin = messaging();
  if (!plugin || (await plugin.requestPermissions()).receive !== 'granted') return false;
  await saveProfile({ has_notifications_enabled: true, fcm_token: (await plugin.getToken()).token });
  return true;
}

/** The system asks only once, so after a refusal this opens its settings. Rejects if the profile cannot be saved. */
export async function switchNotifications(isWanted: boolean): Promise<'on' | 'off' | 'denied'> {
  if (!isWanted) {
    await saveProfile({ has_notifications_enabled: false });
    return 'off';
  }
  if ((await messaging()?.checkPermissions())?.receive === 'denied') {
    platform.openSettings();
    return 'denied';
  }
  return (await askForNotifications()) ? 'on' : 'denied';
}
