// Never run. The type check fails here when a plugin no longer offers what the app expects of it.
import type { AppPlugin } from '@capacitor/app';
import type { Directory, FilesystemPlugin } from '@capacitor/filesystem';
import type { SharePlugin } from '@capacitor/share';
import type { InAppReviewPlugin } from '@capacitor-community/in-app-review';
import type { FirebaseMessagingPlugin } from '@capacitor-firebase/messaging';
import type { GoogleLoginResponseOffline, SocialLoginPlugin } from '@capgo/capacitor-social-login';
import type { PurchasesPackage, PurchasesPlugin } from '@revenuecat/purchases-capacitor';
import type { NativeEvents, NativePlugins, NativeSignIn, Store, StorePackage } from '@stavelight/shared/contract';
import type { AndroidSettings, IOSSettings, NativeSettingsPlugin } from 'capacitor-native-settings';

type Fits<Given extends Wanted, Wanted> = Given;
type Options<Method extends (options: never) => unknown> = Parameters<Method>[0];

/** An enum crosses the bridge as its string. */
type Sent<Fields> = {
  [Key in keyof Fields]: NonNullable<Fields[Key]> extends Directory | AndroidSettings | IOSSettings
    ? `${NonNullable<Fields[Key]>}`
    : Fields[Key];
};
type OverBridge<Plugin> = {
  [Key in keyof Plugin]: Plugin[Key] extends (options: infer Fields) => infer Answer
    ? (options: Sent<Fields>) => Answer
    : never;
};

export type Plugins = [
  Fits<AppPlugin, NativePlugins['App']>,
  Fits<OverBridge<FilesystemPlugin>, NativePlugins['Filesystem']>,
  Fits<FirebaseMessagingPlugin, NativePlugins['FirebaseMessaging']>,
  Fits<InAppReviewPlugin, NativePlugins['InAppReview']>,
  Fits<OverBridge<NativeSettingsPlugin>, NativePlugins['NativeSettings']>,
  Fits<PurchasesPlugin, Store<PurchasesPackage>>,
  Fits<PurchasesPackage, StorePackage>,
  Fits<SharePlugin, NativePlugins['Share']>,
  Fits<SocialLoginPlugin['initialize'], NativePlugins['SocialLogin']['initialize']>,
];

/** The answer's type depends on the provider, and Google's on the mode, which is always `online`. */
export async function signIn(
  plugin: SocialLoginPlugin,
  { options }: Options<NativePlugins['SocialLogin']['login']>,
): Promise<NativeSignIn[]> {
  const google = (await plugin.login({ provider: 'google', options })).result;
  const apple = (await plugin.login({ provider: 'apple', options })).result;
  return [google as Exclude<typeof google, GoogleLoginResponseOffline>, apple];
}

type Listeners<Events> = { [Event in keyof Events]: (detail: Events[Event]) => void };

/** Only a call picks the right one of the overloads. */
export function listen(
  app: AppPlugin,
  messaging: FirebaseMessagingPlugin,
  on: Listeners<NativeEvents['App'] & NativeEvents['FirebaseMessaging']>,
): Record<keyof typeof on, Promise<unknown>> {
  return {
    backButton: app.addListener('backButton', on.backButton),
    pause: app.addListener('pause', on.pause),
    resume: app.addListener('resume', on.resume),
    notificationActionPerformed: messaging.addListener('notificationActionPerformed', on.notificationActionPerformed),
    tokenReceived: messaging.addListener('tokenReceived', on.tokenReceived),
  };
}
