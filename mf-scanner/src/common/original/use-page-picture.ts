import { endpoints, type SheetPage } from '@stavelight/shared/contract';
import { api } from '@stavelight/shared/runtime';
import { type Load, useLoad } from '@stavelight/shared/ui';
import { useCallback, useEffect, useMemo } from 'react';

/** A page's picture. Once it is there the next is fetched too, so that it is ready when the music turns to it. */
export function usePagePicture(sheetId: string, page: number, nextPage: number | undefined): Load<SheetPage> {
  const fetchPage = useMemo(() => {
    const pictures = new Map<number, Promise<SheetPage>>();
    return (number: number): Promise<SheetPage> => {
      const picture = pictures.get(number) ?? download(sheetId, number);
      pictures.set(number, picture);
      picture.catch(() => pictures.delete(number));
      return picture;
    };
  }, [sheetId]);
  const load = useLoad(useCallback(() => fetchPage(page), [fetchPage, page]));
  const isLoaded = load.status === 'data';
  useEffect(() => {
    if (isLoaded && nextPage !== undefined) void fetchPage(nextPage);
  }, [fetchPage, isLoaded, nextPage]);
  return load;
}

async function download(id: string, number: number): Promise<SheetPage> {
  return (await api.call<{ data: SheetPage }>({ endpoint: endpoints.getSheetPage, params: { id, number } })).data;
}
