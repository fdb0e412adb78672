import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ModuleFederationPlugin } from '@module-federation/enhanced/rspack';

/** The version of `@stavelight/shared/runtime`: raise the minor for an addition, the major for anything else. */
const RUNTIME_VERSION = '1.2.0';
const RUNTIME = '@stavelight/shared/runtime';

/** The shell provides these: see `shell/src/remotes/shared-modules.ts`. */
const SINGLETONS = ['react', 'react/jsx-runtime', 'react-dom', 'react-router', 'react-i18next', 'i18next', RUNTIME];
/**
 * Taken from the shell where versions agree, but a remote may bring its own. Nothing is shared between remotes: one
 * would fetch it from the other's host, and fail whenever that is down.
 */
const REUSED = ['zustand'];

type Shared = NonNullable<ConstructorParameters<typeof ModuleFederationPlugin>[0]['shared']>;

/** The version of each module that the shell provides. */
export function shellVersions(directory: string): Record<string, string> {
  return Object.fromEntries(
    [...SINGLETONS, 'zustand'].map((request) => [request, versionsOf(request, directory).version]),
  );
}

export function neededByRemote(directory: string): Shared {
  const { dependencies } = readPackage(directory);
  // Without `strictVersion` a mismatch only warns, and the remote runs against a shell it does not fit.
  const fromShell = { singleton: true, strictVersion: true, import: false };
  return Object.fromEntries([
    ...SINGLETONS.map((request) => [request, { ...versionsOf(request, directory), ...fromShell }]),
    ...REUSED.filter((name) => name in dependencies).map((name) => [name, versionsOf(name, directory)]),
  ]);
}

/** Left alone, federation would read `catalog:` and `workspace:*` as version ranges and check nothing. */
function versionsOf(request: string, directory: string): { version: string; requiredVersion: string } {
  const [packageName = request] = request.split('/');
  const version =
    request === RUNTIME ? RUNTIME_VERSION : readPackage(join(directory, 'node_modules', packageName)).version;
  return { version, requiredVersion: `^${version}` };
}

function readPackage(directory: string): { version: string; dependencies: Record<string, string> } {
  return JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
}
