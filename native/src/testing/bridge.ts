import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder, wrapperPackages } from '../packages';

const SOURCES = {
  android: {
    folder: 'android/src/main',
    name: /@CapacitorPlugin\(\s*name = "(\w+)"/,
    method: /@PluginMethod(?:\((?<returns>[^)]*)\))?[^{]*?(?:void|fun) (?<name>\w+)\(/g,
  },
  ios: {
    folder: 'ios',
    name: /jsName = "(\w+)"/,
    method: /CAPPluginMethod\(name: "(?<name>\w+)", returnType: (?<returns>\w+)\)/g,
  },
};

/** The methods that each plugin's Java, Kotlin or Swift offers, and whether each answers. */
export function nativeMethods(platform: 'ios' | 'android'): Record<string, Record<string, boolean>> {
  const source = SOURCES[platform];
  const texts = Object.keys(wrapperPackages())
    .map((name) => join(packageFolder(name), source.folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => /Plugin\.(java|kt|swift)$/.test(path))
    .map((path) => readFileSync(path, 'utf8'));

  return Object.fromEntries(
    texts
      .filter((text) => source.name.test(text))
      .map((text) => [
        source.name.exec(text)[1],
        Object.fromEntries(
          [...text.matchAll(source.method)].map(({ groups }) => [groups.name, !/none/i.test(groups.returns ?? '')]),
        ),
      ]),
  );
}

/** The script that Capacitor puts into every page of the app. Both platforms ship the same one. */
export const bridgeScript = () =>
  readFileSync(join(packageFolder('@capacitor/android'), 'capacitor/src/main/assets/native-bridge.js'), 'utf8');
