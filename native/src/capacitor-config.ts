import type { CapacitorConfig } from '@capacitor/cli';
import type { Settings } from './settings';

/** The app is loaded from the server, so that a deploy reaches phones without a new version in the stores. */
export function capacitorConfig({ appId, server }: Settings): CapacitorConfig {
  return {
    appId,
    appName: 'Stavelight',
    webDir: 'www',
    server: { url: server.origin, errorPath: 'index.html' },
    plugins: {
      // The others would bring their makers' libraries into the app.
      SocialLogin: { providers: { google: true, apple: true, facebook: false, twitter: false } },
      FirebaseMessaging: { presentationOptions: ['alert', 'sound'] },
    },
    // Its folder's name clashes with a Swift package that it depends on.
    experimental: { ios: { spm: { packageOptions: { '@capacitor-firebase/messaging': { symlink: true } } } } },
  };
}
