import { createInstance } from '@module-federation/enhanced/runtime';
import injectRuntime from '@module-federation/inject-external-runtime-core-plugin';
import type { Messages } from '@stavelight/shared/i18n';
import { i18n } from '@stavelight/shared/runtime';
import { type ComponentType, createElement, lazy } from 'react';
import { isOutlived } from './is-outlived';
import { sharedModules } from './shared-modules';

type Kind = 'screens' | 'overlays';
type LoadedRemote = Record<Kind, Record<string, ComponentType | undefined>> & Messages;

declare const SHARED_VERSIONS: Record<string, string>;

const federation = createInstance({
  name: 'shell',
  remotes: [],
  // The default strategy contacts every remote at start, so one that is down would hold up the rest.
  shareStrategy: 'loaded-first',
  // The remotes use this copy of the federation runtime instead of bringing one each.
  plugins: [injectRuntime()],
  shared: Object.fromEntries(
    Object.entries(sharedModules).map(([name, exports]) => [
      name,
      { version: SHARED_VERSIONS[name], lib: () => exports },
    ]),
  ),
});

const components = new Map<string, ComponentType>();
const loadedRemotes = new Set<string>();
let registration: Promise<void> | undefined;

/** The component for an id such as `scanner/library`. Its remote is fetched when it is first rendered. */
export function remoteComponent(kind: Kind, id: string): ComponentType {
  const key = `${kind} ${id}`;
  const component = components.get(key) ?? lazy(() => loadComponent(kind, id));
  components.set(key, component);
  return component;
}

async function loadComponent(kind: Kind, id: string): Promise<{ default: ComponentType }> {
  const [remoteName = '', name = ''] = id.split('/');
  await (registration ??= readManifest());

  // A remote of the next release must not run in this shell. A screen is in the address, so a reload loses nothing.
  if (loadedRemotes.size > 0 && !loadedRemotes.has(remoteName) && (await isOutlived())) {
    if (kind === 'overlays') throw new Error('The server has been upgraded since this page was loaded.');
    await new Promise(() => location.reload());
  }
  const remote = await federation.loadRemote<LoadedRemote>(`${remoteName}/remote`);
  loadedRemotes.add(remoteName);
  const component = remote?.[kind][name];
  if (!remote || !component) throw new Error(`The ${remoteName} remote has no "${name}" among its ${kind}.`);

  await i18n.addMessages(remoteName, remote);
  // The component is lazy itself, and React refuses a lazy that resolves to another.
  return { default: (props) => createElement(component, props) };
}

/** Read at run time, so that deploying or rolling back a remote changes one line of one file. */
async function readManifest(): Promise<void> {
  const response = await fetch('/remotes.json', { cache: 'no-cache' });
  if (!response.ok) throw new Error(`remotes.json answered ${response.status}.`);
  const entries: Record<string, string> = await response.json();
  federation.registerRemotes(
    Object.entries(entries).map(([name, entry]) => ({ name, entry: new URL(entry, response.url).href })),
  );
}
