import type { Store, StoreAnswer } from '@stavelight/shared/contract';
import { loadServerConfig, platform, refreshStatus, updateDevice, useSession } from '@stavelight/shared/runtime';
import { payments } from './payments';

let preparing: Promise<unknown> = Promise.resolve();

/**
 * Runs a task with the store, as the signed-in member or else anonymously. Resolves to undefined where nothing is
 * sold in the app. The plugin is lent and not returned: it answers to any method name, `then` included.
 */
export async function withStore<Result>(task: (store: Store) => Promise<Result>): Promise<Result | undefined> {
  const store = platform.plugin('Purchases');
  if (!store || platform.name === 'web') return undefined;
  const apiKey = (await loadServerConfig()).store_keys[platform.name];
  if (!apiKey) return undefined;
  // One at a time, or two callers would both find it unconfigured.
  preparing = preparing.catch(() => undefined).then(() => prepare(store, apiKey));
  await preparing;
  return task(store);
}

async function prepare(store: Store, apiKey: string): Promise<void> {
  if (!(await store.isConfigured()).isConfigured) await store.configure({ apiKey });
  if (useSession.getState().user) await store.logIn({ appUserID: (await payments.getStoreAccount()).app_user_id });
  else if (!(await store.isAnonymous()).isAnonymous) await store.logOut();
}

export function hasPurchase({ customerInfo }: StoreAnswer): boolean {
  return Object.keys(customerInfo.entitlements.active).length > 0;
}

/**
 * Brings the profile up to date with what was bought in the app, also before signing up. A guest's purchase is only
 * noted on the device. Never rejects, and does nothing on the web.
 */
export async function linkStorePurchases(): Promise<void> {
  await withStore(async (store) => {
    if (!useSession.getState().user)
      return updateDevice({ hasStorePurchase: hasPurchase(await store.getCustomerInfo()) });
    await payments.syncStore();
    await refreshStatus();
  }).catch(() => undefined);
}
