let preparing: Promise<unknown> | undefined;

/** Fetches every tool, so that a page without a service worker can lose its network too. A failure is tried again. */
export function prepareOffline(loaders: (() => Promise<unknown>)[]): void {
  preparing ??= Promise.all(loaders.map((load) => load())).catch(() => (preparing = undefined));
}
