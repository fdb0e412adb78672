import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { prepareAndroid } from './android';
import { prepareIos } from './ios';
import { packageFolder } from './packages';
import { replacePictures } from './pictures';
import { readSettings } from './settings';
import { nativeMethods } from './testing/bridge';

const ARGS = ['app', '--url', 'https://choir.example.org', '--id', 'org.example.choir'];

function newProject(template) {
  const folder = mkdtempSync(join(tmpdir(), 'stavelight-native-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync('tar', [
    'xzf',
    join(packageFolder('@capacitor/cli'), `assets/${template}-template.tar.gz`),
    '-C',
    folder,
  ]);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const xml = (path) => new DOMParser({ onError: onWarningStopParsing }).parseFromString(read(path), 'text/xml');
  return { folder, read, xml };
}

test.each([
  [ARGS.slice(1), 'one folder'],
  [ARGS.with(2, 'http://choir.example.org'), '--url'],
  [ARGS.with(2, 'https://choir.example.org/app'), '--url'],
  [ARGS.with(4, 'org.example.my-choir'), '--id'],
  [[...ARGS, '--google-ios-client', '<id>'], '--google-ios-client'],
])('%j is refused', (args, cause) => {
  expect(() => readSettings(args, '/')).toThrow(cause);
});

test('the Android project may record, and find the camera app', () => {
  const { folder, xml } = newProject('android');
  prepareAndroid(folder);
  const manifest = xml('app/src/main/AndroidManifest.xml');
  const names = (tag) => [...manifest.getElementsByTagName(tag)].map((each) => each.getAttribute('android:name'));

  // The web view is granted the microphone only if every permission that Capacitor asks for is declared.
  const client = readFileSync(
    join(packageFolder('@capacitor/android'), 'capacitor/src/main/java/com/getcapacitor/BridgeWebChromeClient.java'),
    'utf8',
  );
  const asked = /AUDIO_CAPTURE[^}]*/.exec(client)[0].match(/permission\.\w+/g);
  expect(names('uses-permission')).toEqual(expect.arrayContaining(asked.map((name) => `android.${name}`)));
  expect(names('action')).toContain('android.media.action.IMAGE_CAPTURE');
});

test('the iOS project explains its permissions, receives its push token and has our icon', async () => {
  const { folder, read, xml } = newProject('ios-spm');
  prepareIos(folder, readSettings([...ARGS, '--google-ios-client', '12-ab.apps.googleusercontent.com'], '/'));

  const children = [...xml('App/App/Info.plist').getElementsByTagName('dict')[0].childNodes];
  const texts = children.filter((node) => node.tagName).map((node) => node.textContent);
  const entry = (key) => texts[texts.indexOf(key) + 1];
  expect(entry('NSMicrophoneUsageDescription')).toContain('pitch');
  expect(entry('NSCameraUsageDescription')).toContain('photograph');
  expect(entry('CFBundleURLTypes')).toContain('com.googleusercontent.apps.12-ab');
  expect(read('App/App/AppDelegate.swift')).toMatch(/capacitorDidRegisterForRemoteNotifications[^]*\n {4}}\n}\s*$/);
  expect(read('App/App.xcodeproj/project.pbxproj').match(/App\/App\.entitlements/g)).toHaveLength(2);
  expect(xml('App/App/App.entitlements').documentElement.textContent).toContain('applesignin');

  const icons = join(folder, 'App/App/Assets.xcassets/AppIcon.appiconset');
  await replacePictures(icons);
  const { data, info } = await sharp(join(icons, 'AppIcon-512@2x.png')).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.channels, data.toString('hex', 0, 3)]).toEqual([1024, 3, 'f23381']);
});

test.each(['android', 'ios'])('on %s, native code stands behind every method that the app calls', (platform) => {
  const port = readFileSync(join(packageFolder('@stavelight/shared'), 'src/contract/native-plugins.ts'), 'utf8');
  const body = (name) => new RegExp(`interface ${name}\\b[^]*?\\n}`).exec(port)[0];
  const plugins = body('NativePlugins')
    .replace('Store;', body('Store'))
    .split(/\n {2}(?=[A-Z])/)
    .slice(1);
  const offered = nativeMethods(platform);

  expect(plugins.map((text) => /\w+/.exec(text)[0])).toEqual(Object.keys(offered).sort());
  for (const text of plugins) {
    const called = text.match(/\w+(?=: \()/g);
    expect(Object.keys(offered[/\w+/.exec(text)[0]])).toEqual(expect.arrayContaining(called));
  }
});
