import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { insertBefore } from './edit-file';
import type { Settings } from './settings';

const ENTITLEMENTS = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
	<key>aps-environment</key><string>development</string>
	<key>com.apple.developer.applesignin</key><array><string>Default</string></array>
</dict>
</plist>
`;

const FORWARD_PUSH_TOKEN = `
    func application(_ application: UIApplication, didRegisterForRemoteNotificationsWithDeviceToken token: Data) {
        NotificationCenter.default.post(name: .capacitorDidRegisterForRemoteNotifications, object: token)
    }

    func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: Error) {
        NotificationCenter.default.post(name: .capacitorDidFailToRegisterForRemoteNotifications, object: error)
    }
`;

/** Adds to a new iOS project what the microphone, the camera, notifications and sign-in need. */
export function prepareIos(project: string, settings: Settings): void {
  const app = join(project, 'App/App');
  insertBefore(join(app, 'Info.plist'), /<\/dict>\s*<\/plist>/, infoEntries(settings));
  insertBefore(join(app, 'AppDelegate.swift'), /^\}\s*$(?![^])/m, FORWARD_PUSH_TOKEN);
  writeFileSync(join(app, 'App.entitlements'), ENTITLEMENTS);
  insertBefore(
    join(project, 'App/App.xcodeproj/project.pbxproj'),
    /CODE_SIGN_STYLE = /g,
    'CODE_SIGN_ENTITLEMENTS = App/App.entitlements;\n\t\t\t\t',
  );
}

function infoEntries({ googleIosClient }: Settings): string {
  const text = (value: string): string => `<string>${value}</string>`;
  const list = (...values: string[]): string => `<array>${values.map(text).join('')}</array>`;
  const googleScheme = googleIosClient?.split('.').reverse().join('.');
  const entries = {
    NSMicrophoneUsageDescription: text('To hear your pitch when you sing or tune. The sound stays on your phone.'),
    NSCameraUsageDescription: text('To photograph the sheet music that you want to hear.'),
    NSPhotoLibraryAddUsageDescription: text('To save a video that you have made.'),
    // Without this list the web view reports English whatever the phone's language is.
    CFBundleLocalizations: list('en', 'de'),
    FirebaseMessagingAutoInitEnabled: '<false/>',
    ...(googleScheme && {
      CFBundleURLTypes: `<array><dict><key>CFBundleURLSchemes</key>${list(googleScheme)}</dict></array>`,
    }),
  };
  return Object.entries(entries)
    .map(([key, value]) => `\t<key>${key}</key>\n\t${value}\n`)
    .join('');
}
