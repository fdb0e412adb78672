import type { NativeEvents, NativePlugins, PlatformName } from '../contract';

/** What Capacitor puts on the window of the iOS and Android apps. A browser has none. */
interface NativeBridge {
  getPlatform(): PlatformName;
  Plugins: Partial<NativePlugins>;
}

export interface Shareable {
  title: string;
  text: string;
  url: string;
}

const bridge = (globalThis as { Capacitor?: NativeBridge }).Capacitor;
const name = bridge?.getPlatform() ?? 'web';
const isNative = name !== 'web';

/** All that differs between the web and the native apps. */
export const platform = {
  name,
  isNative,

  /** A Capacitor plugin by its registered name. Undefined on the web, and in an app built without it. */
  plugin<Name extends keyof NativePlugins>(pluginName: Name): NativePlugins[Name] | undefined {
    return isNative ? bridge?.Plugins[pluginName] : undefined;
  },

  /** Opens the system's share sheet. Where there is none, copies the link, and rejects if that fails too. */
  async share(content: Shareable): Promise<'shared' | 'cancelled' | 'copied'> {
    const sheet = platform.plugin('Share') ?? (navigator as Partial<Navigator>);
    if (sheet.share) {
      return sheet.share(content).then(
        () => 'shared',
        () => 'cancelled',
      );
    }
    await navigator.clipboard.writeText(content.url);
    return 'copied';
  },

  /** Opens the app's page in the system settings. False where that cannot be done, as on the web. */
  openSettings(): boolean {
    const settings = platform.plugin('NativeSettings');
    settings?.open({ optionAndroid: 'application_details', optionIOS: 'app' }).catch(() => undefined);
    return settings !== undefined;
  },

  /** Listens to a plugin's event, such as `App`'s `pause` and `resume`. Returns the function that stops listening. */
  listen<Name extends keyof NativeEvents, Event extends keyof NativeEvents[Name]>(
    pluginName: Name,
    event: Event,
    listener: (detail: NativeEvents[Name][Event]) => void,
  ): () => void {
    type Handle = { remove(): unknown };
    type Emitter = { addListener(name: Event, handler: typeof listener): Handle | Promise<Handle> };
    const handle = (platform.plugin(pluginName) as Emitter | undefined)?.addListener(event, listener);
    return () => void Promise.resolve(handle).then((added) => added?.remove());
  },
};
