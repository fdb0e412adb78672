import { storedValue } from '@stavelight/shared/runtime';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Checks, withDefaults } from './checks';

/** A store that lasts between visits and follows other tabs. A stored field that fails its check takes its default. */
export function remembered<State extends object>(
  name: string,
  defaults: State,
  checks: Checks<State>,
): UseBoundStore<StoreApi<State>> {
  const stored = storedValue<State>({ name, version: 1, parse: (data) => withDefaults(data, defaults, checks) });
  const read = (): State => stored.read() ?? defaults;
  const store = create<State>(read);
  let isAdopting = false;
  store.subscribe((state) => isAdopting || stored.write(state));
  stored.watch(() => {
    isAdopting = true;
    store.setState(read());
    isAdopting = false;
  });
  return store;
}
