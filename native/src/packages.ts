import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const NATIVE = join(import.meta.dirname, '..');

interface Manifest {
  version: string;
  dependencies: Record<string, string>;
}

export const packageFolder = (name: string): string => join(NATIVE, 'node_modules', name);

const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** Capacitor and its plugins, in the versions that the app is checked against. */
export function wrapperPackages(): Record<string, string> {
  const names = Object.keys(manifestIn(NATIVE).dependencies);
  return Object.fromEntries(names.map((name) => [name, manifestIn(packageFolder(name)).version]));
}
