import { bus, storedValue } from '@stavelight/shared/runtime';
import { create } from 'zustand';
import { type Filter, SORTS } from './filter';

const storedSort = storedValue({
  name: 'library-sort',
  version: 1,
  parse: (data) => SORTS.find((sort) => sort === data),
});

/** The search outlasts a visit to a score, and the order outlasts the page. */
export const useFilter = create<Filter>(() => ({ search: '', sort: storedSort.read() ?? 'newest' }));

useFilter.subscribe(({ sort }, before) => sort !== before.sort && storedSort.write(sort));

export const clearSearch = (): void => useFilter.setState({ search: '' });

bus.on('session:ended', clearSearch);
// Or the new sheet would seem to be missing.
bus.on('scan:started', clearSearch);
