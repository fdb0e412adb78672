import { endpoints, type SheetPage } from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';
import { type Load, useLoad } from '@stavelight/shared/ui';
import { useCallback, useEffect, useMemo } from 'react';

const PAGES_AHEAD = 3;

/** A page's picture. Once it is there the next few are fetched one by one, to be ready when the music turns to them. */
export function usePagePicture(sheetId: string, page: number, lastPage: number): Load<SheetPage> {
  const fetchPage = useMemo(() => pageFetcher(sheetId), [sheetId]);
  const load = useLoad(useCallback(() => fetchPage(page), [fetchPage, page]));
  const isLoaded = load.status === 'data';
  useEffect(() => {
    let isWanted = isLoaded;
    const fetchFrom = (next: number): void => {
      // A failure is met again, and shown, when that page is turned to.
      if (isWanted && next <= Math.min(lastPage, page + PAGES_AHEAD))
        fetchPage(next).then(
          () => fetchFrom(next + 1),
          () => undefined,
        );
    };
    fetchFrom(page + 1);
    return () => {
      isWanted = false;
    };
  }, [fetchPage, isLoaded, page, lastPage]);

  const retry = load.status === 'failure' && load.retry;
  useEffect(() => {
    if (!retry) return undefined;
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);
  return load;
}

/** Fetches each page once, unless that fails. */
function pageFetcher(id: string): (number: number) => Promise<SheetPage> {
  const pictures = new Map<number, Promise<SheetPage>>();
  const download = async (number: number): Promise<SheetPage> =>
    (await api.call<{ data: SheetPage }>({ endpoint: endpoints.getSheetPage, params: { id, number } })).data;
  return (number) => {
    const picture = pictures.get(number) ?? download(number);
    pictures.set(number, picture);
    picture.catch(() => pictures.delete(number));
    return picture;
  };
}
