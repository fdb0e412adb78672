import { join } from 'node:path';
import { insertBefore } from './edit-file';

// No CAMERA: the file chooser opens the phone's camera app, which needs no permission unless one is declared here.
const PERMISSIONS = `    <uses-permission android:name="android.permission.RECORD_AUDIO" />
    <uses-permission android:name="android.permission.MODIFY_AUDIO_SETTINGS" />
    <uses-permission android:name="android.permission.POST_NOTIFICATIONS" />
    <uses-feature android:name="android.hardware.microphone" android:required="false" />
    <queries>
        <intent><action android:name="android.media.action.IMAGE_CAPTURE" /></intent>
    </queries>
`;

// Firebase hears of a phone only once its owner has allowed notifications.
const QUIET_FIREBASE = `    <meta-data android:name="firebase_messaging_auto_init_enabled" android:value="false" />
        <meta-data android:name="firebase_analytics_collection_enabled" android:value="false" />
    `;

/** Adds to a new Android project what the microphone, the camera and notifications need. */
export function prepareAndroid(project: string): void {
  const manifest = join(project, 'app/src/main/AndroidManifest.xml');
  insertBefore(manifest, /<\/application>/, QUIET_FIREBASE);
  insertBefore(manifest, /<\/manifest>/, PERMISSIONS);
}
