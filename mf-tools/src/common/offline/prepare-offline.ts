import { platform } from '@stavelight/shared/runtime';
import { keepCopy } from './keep-copy';

let preparing: Promise<void> | undefined;

/** Fetches every tool, for this page and for later visits. After a failure, the next call tries again. */
export function prepareOffline(loaders: (() => Promise<unknown>)[]): void {
  preparing ??= prepare(loaders).catch(() => (preparing = undefined));
}

async function prepare(loaders: (() => Promise<unknown>)[]): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
  // The native apps carry their files, and a page on plain HTTP may have no service worker.
  if (!platform.isNative && 'serviceWorker' in navigator) await keepCopy();
}
