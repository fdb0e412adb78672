import { useCopies } from '@stavelight/shared/offline';
import type { LibraryState } from './library-store';
import { searchCopies } from './search-copies';
import { useFilter } from './use-filter';
import { useLibrary } from './use-library';

interface ShownLibrary extends LibraryState {
  /** The server is silent, and the rows are the sheets on this device. */
  isFromDevice: boolean;
  isOffline: boolean;
}

/** The server's list, or this device's in its place. Rows from the server stay while it is merely slow. */
export function useShownLibrary(): ShownLibrary {
  const { silence, ...library } = useLibrary();
  const copies = useCopies();
  const filter = useFilter();
  const isOffline = silence === 'offline';
  const shown = { ...library, isOffline, isFromDevice: false };
  if (!isOffline && (silence === 'none' || library.status === 'data')) return shown;

  if (!copies) return { ...shown, status: 'loading', sheets: [] };
  if (copies.length === 0) return isOffline ? { ...shown, status: 'failure', sheets: [] } : shown;
  return { ...shown, isFromDevice: true, status: 'data', sheets: searchCopies(copies, filter), filter, more: 'none' };
}
