import type { SheetListResponse, SheetSummary } from '@stavelight/shared/contract';
import { createStore, type StoreApi } from 'zustand';
import { type Filter, toQuery } from './filter';

export interface LibraryState {
  status: 'loading' | 'failure' | 'data';
  error: unknown;
  sheets: SheetSummary[];
  /** What `sheets` were found by. */
  filter: Filter;
  /** Starts again from the first page, keeping the old rows in view until the new ones are there. */
  show: (filter: Filter) => Promise<void>;
  /** What follows the last row. */
  more: 'available' | 'loading' | 'failed' | 'none';
  /** Fetches every page shown so far again, keeping the rows in view meanwhile. */
  reload: () => Promise<void>;
  loadMore: () => Promise<void>;
  /** For a sheet that the server has deleted. */
  remove: (sheetId: string) => Promise<void>;
}

export function createLibrary(
  listSheets: (page: number, query: string) => Promise<SheetListResponse>,
  onFailure: (error: unknown) => void,
): StoreApi<LibraryState> {
  let pageCount = 1;
  let wanted: Filter = { search: '', sort: 'newest' };
  /** Only the newest request may change the list. */
  let latest = 0;
  let reloading: Promise<void> | undefined;

  return createStore<LibraryState>((set, get) => {
    async function fetchPages(first: number, last: number, kept: SheetSummary[]): Promise<void> {
      const [request, filter] = [++latest, wanted];
      try {
        const pages = await Promise.all(
          Array.from({ length: last - first + 1 }, (_, index) => listSheets(first + index, toQuery(filter))),
        );
        if (request !== latest) return;
        pageCount = last;
        // A new upload pushes every row down, so a page can repeat the end of the one before.
        const byId = new Map([...kept, ...pages.flatMap((page) => page.data)].map((sheet) => [sheet.id, sheet]));
        set({
          status: 'data',
          filter,
          sheets: [...byId.values()],
          more: pages.at(-1)?.is_last_page ? 'none' : 'available',
        });
      } catch (error) {
        if (request !== latest) return;
        // Rows that were found by another search must not pass for the answer to this one.
        if (get().status !== 'data' || get().filter !== filter)
          set({ status: 'failure', error, filter, sheets: [], more: 'none' });
        if (get().more === 'loading') set({ more: 'failed' });
        onFailure(error);
      }
    }

    return {
      status: 'loading',
      error: undefined,
      sheets: [],
      filter: wanted,
      more: 'none',

      show(filter) {
        [wanted, pageCount] = [filter, 1];
        return get().reload();
      },

      reload() {
        if (get().status === 'failure') set({ status: 'loading' });
        reloading = fetchPages(1, pageCount, []);
        return reloading;
      },

      async loadMore() {
        // A search that starts during the wait must be waited for too.
        for (let awaited; awaited !== reloading; ) await (awaited = reloading);
        if (get().more !== 'available' && get().more !== 'failed') return;
        set({ more: 'loading' });
        await fetchPages(pageCount + 1, pageCount + 1, get().sheets);
      },

      // Every later row moves up, so without a reload the next page would skip one.
      remove(sheetId) {
        set({ sheets: get().sheets.filter((sheet) => sheet.id !== sheetId) });
        return get().reload();
      },
    };
  });
}
